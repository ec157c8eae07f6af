import { useRef, useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import type { State } from "../../protocol/games/snake";
import { text } from "../../text";
import { Notice } from "../../ui/display/states";
import { useCanvas } from "../../ui/hooks/canvas";
import { Camera, closeScale, followHead, inUnits, showAll, type Viewport } from "./camera";
import { colours } from "./colours";
import { Crashes } from "./crashes";
import { disc, drawCrash, drawField, drawPlainly, type Figure, figuresOf } from "./draw";
import { useFrames } from "./frames";
import { drawLabels, type Label, shortName } from "./labels";
import { drawMinimap } from "./minimap";
import { type BoardProps, Overlays, secondsToGo } from "./overlays";
import { bodyWidth, boundsOf, isPaused, predict, type SnakeMatch, vectors } from "./predict";
import { snakeText } from "./text";

/** If the whole field would make a player's snake narrower than this, the camera follows it. */
const narrowestPixels = 6;

function arenaLabels({ players }: SnakeMatch, figures: Figure[], starting: boolean): Label[] {
  const others = figures.filter(({ own }) => !own);
  const own = figures.filter(({ own }) => own);
  return [
    ...own.map((figure) => ({
      figure,
      words: snakeText.you,
      ring: colours.eye,
      large: starting,
      arrow: starting && figure.heading ? vectors[figure.heading] : undefined,
    })),
    ...others.map((figure) => ({ figure, words: shortName(players[figure.seat]) })),
  ];
}

/** A solo field or an arena. */
function WholeBoard({ match, seat, small }: BoardProps) {
  const [countdown, setCountdown] = useState(0);
  const [following, setFollowing] = useState(false);
  const frames = useFrames(match);
  const drawn = useRef<{ state: State; viewport: Viewport }>();
  const [{ crashes, camera }] = useState(() => ({ crashes: new Crashes(), camera: new Camera() }));
  const { arena, mode } = match.setup;
  const variant = mode && snakeText[mode];

  const canvas = useCanvas((context, size, blank) => {
    const tick = match.clock.now();
    // A spectator runs forward the newest frame from before the tick being drawn.
    const frame = (match.seat === null && frames.current.find((each) => each.tick <= tick)) || match;
    const state = predict(frame, tick);
    const seconds = secondsToGo(match.state, tick);
    const crashed = arena ? crashes.follow(state, tick) : [];
    const bounds = boundsOf(match);
    const whole = showAll(bounds, size);
    const own = state.snakes[match.seat ?? -1];
    const tooSmall = !small && whole.scale * bodyWidth < narrowestPixels;
    const head = tooSmall && own?.alive && state.phase !== "over" ? own.points[0] : undefined;
    const viewport = camera.move(own && head ? followHead(head, own.heading, closeScale) : whole, size, blank);
    setCountdown(seconds);
    setFollowing(head !== undefined);
    if (!blank && state === drawn.current?.state && viewport === drawn.current.viewport) return;
    // A crash fades, so the picture after it must be drawn even if the state is the same.
    drawn.current = crashed.length > 0 ? undefined : { state, viewport };

    const figures = figuresOf(match, state.snakes);
    inUnits(context, viewport, () => {
      drawField(context, viewport, match.setup, state, figures);
      for (const crash of crashed) drawCrash(context, crash);
    });
    const map =
      head &&
      drawMinimap(context, viewport, bounds, head, (pixel) => {
        for (const food of state.food) disc(context, food, 1.5 * pixel, colours.food);
        drawPlainly(context, figures, 2 * pixel);
      });
    if (arena && !small) drawLabels(context, viewport, arenaLabels(match, figures, seconds > 0), map ? [map] : []);
  });

  return (
    <>
      <canvas
        ref={canvas}
        class="snake-field"
        role="img"
        aria-label={variant ? `${snakeText.field}. ${variant.about}` : snakeText.field}
      />
      {!isPaused(match) && countdown > 0 && variant && !small && match.state.snakes[0]?.score === 0 && (
        <p class="snake-rule">
          <strong>{variant.name}</strong> {variant.about}
        </p>
      )}
      <Overlays match={match} seat={seat} countdown={countdown} centred={arena && !following} />
    </>
  );
}

/** Its code is no part of a first visit. */
function LazyRoyaleBoard(props: BoardProps) {
  const { value, problem } = useLoad(() => import("./royale/board"), []);
  if (value) return <value.RoyaleBoard {...props} />;
  return problem ? <Notice message={text.problems[problem]} /> : null;
}

export function Board(props: BoardProps) {
  return props.match.setup.royale ? <LazyRoyaleBoard {...props} /> : <WholeBoard {...props} />;
}
