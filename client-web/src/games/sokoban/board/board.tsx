import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Setup, State } from "../../../protocol/games/sokoban";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/controls/button";
import { Banner } from "../../../ui/display/banner";
import type { IconName } from "../../../ui/display/icon";
import { directions } from "../../arrow-buttons";
import type { Seat } from "../../game";
import { useGameKeys } from "../../keys";
import { PuzzleMarks } from "../../puzzle/marks";
import { arrowButtonsOn } from "../../settings";
import { groundOf, type SokobanMatch, stuckBoxes } from "../level";
import { predict } from "../predict";
import { warningsOn } from "../settings";
import { sokobanText } from "../text";
import { useGestures } from "./gestures";
import { Reader } from "./reader";
import { Screen } from "./screen";
import { type SquareInput, squareInputOf } from "./square-input";
import type { Viewport } from "./viewport";

const zoomStep = 1.5;

function cameraButton({ icon, label, press }: { icon: IconName; label: string; press(): void }) {
  return <Button key={icon} icon={icon} aria-label={label} title={label} onClick={press} />;
}

export function Zoom({ screen }: { screen: Viewport }) {
  const roams = useStore(screen.roams);
  const withArrows = useStore(arrowButtonsOn);
  const closer = { press: () => screen.zoom(zoomStep), repeats: true };
  const farther = { press: () => screen.zoom(1 / zoomStep), repeats: true };
  const whole = { press: () => screen.showWhole() };
  useGameKeys({ KeyI: closer, KeyO: farther, Digit0: whole });
  if (!roams) return null;
  const buttons = [
    { icon: "plus", label: sokobanText.zoomIn, ...closer },
    { icon: "minus", label: sokobanText.zoomOut, ...farther },
    { icon: "select", label: sokobanText.showWhole, ...whole },
  ] as const;
  const looks = directions.map((to) => ({ icon: to, label: sokobanText.look[to], press: () => screen.look(to) }));
  return (
    <>
      <div class="sokoban-zoom">{buttons.map(cameraButton)}</div>
      {withArrows && <div class="sokoban-zoom sokoban-look">{looks.map(cameraButton)}</div>}
    </>
  );
}

/** Near enough to the board's own shape to waste little room, and to a square to leave room for the panel. */
export function aspect(setup: Setup): number {
  const { width, height } = groundOf(setup);
  return Math.min(Math.max((width + 1) / (height + 1), 1), 1.5);
}

interface PictureProps {
  setup: Setup;
  state: State;
  /** What is drawn, if that is ahead of `state`. A screen reader still gets `state`, and so hears each move once. */
  drawn?: State;
  input?: SquareInput;
  small?: boolean;
}

/** A position of one level. It fills the frame that it is put in. */
export function Picture({ setup, state, drawn = state, input, small }: PictureProps) {
  const ground = groundOf(setup);
  const warn = useStore(warningsOn);
  const canvas = useRef<HTMLCanvasElement>(null);
  const squares = useRef<HTMLDivElement>(null);
  const [screen, setScreen] = useState<Screen>();
  const gestures = useGestures(screen, input);

  useLayoutEffect(() => {
    if (!canvas.current || !squares.current) return;
    const opened = new Screen(canvas.current, squares.current, ground, drawn, small);
    setScreen(opened);
    return () => opened.close();
  }, []);
  useLayoutEffect(() => screen?.show(drawn, warn), [screen, drawn, warn]);

  return (
    <>
      <div class="sokoban-board" data-playing={input !== undefined} {...gestures}>
        <canvas ref={canvas} />
        <div ref={squares} class="sokoban-squares" />
      </div>
      {screen && !small && <Zoom screen={screen} />}
      {!small && <Reader ground={ground} state={state} />}
    </>
  );
}

export function Board({ match, seat, small }: { match: SokobanMatch; seat?: Seat<Action>; small?: boolean }) {
  const warn = useStore(warningsOn);
  const stuck = warn && seat && stuckBoxes(groundOf(match.setup), match.state).size > 0;
  const drawn = predict(match);
  const input = seat && squareInputOf({ ...match, state: drawn }, seat);
  return (
    <>
      <Picture setup={match.setup} state={match.state} drawn={drawn} input={input} small={small} />
      <PuzzleMarks state={match.state} />
      {stuck && <Banner>{sokobanText.reader.stuck}</Banner>}
    </>
  );
}
