import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { arrowKeys } from "../../../ui/input/keys";
import { announce } from "../../announcer";
import { clamp, type Point } from "../../geometry";
import { Zoom } from "../board/board";
import { nameSquare, SquareTable } from "../board/reader";
import { offsets } from "../level";
import { sokobanText } from "../text";
import { type Rows, type Sketch, widthOf } from "./sketch";
import { SketchScreen } from "./sketch-screen";
import { useStrokes } from "./strokes";
import { type Survey, surveyOf } from "./survey";
import { editorText as words } from "./text";
import { paint, press, type Tool, tools, type } from "./tools";

/** What each key makes of a square. */
const typed: Record<string, string> = {
  ...Object.fromEntries([..."#.$*@+"].map((symbol) => [symbol, symbol])),
  "-": " ",
  Delete: " ",
  Backspace: " ",
};

const namerOf = ({ ground, player, boxes, deadBoxes }: Survey) =>
  nameSquare(ground, player, new Set(boxes), new Set(deadBoxes));

interface Props {
  sketch: Sketch;
  survey: Survey;
  tool: Tool;
  onTool(tool: Tool): void;
  onDraw(rows: Rows): void;
}

export function DrawingBoard({ sketch: { rows, rule }, survey, tool, onTool, onDraw }: Props) {
  const [width, height] = [widthOf(rows), rows.length];
  const within = ({ x, y }: Point) => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  const canvas = useRef<HTMLCanvasElement>(null);
  const squares = useRef<HTMLDivElement>(null);
  const helpId = useId();
  const [screen, setScreen] = useState<SketchScreen>();
  const [stroked, preview] = useState<Rows>();
  const [placed, place] = useState<Point>({ x: 2, y: 2 });
  const [byKeys, setByKeys] = useState(false);
  const cursor = within(placed);
  const shown = useMemo(() => (stroked ? surveyOf(stroked, rule) : survey), [stroked, survey]);

  function onStroke(next: Rows, last: Point): void {
    setByKeys(false);
    place(last);
    onDraw(next);
  }
  const strokes = useStrokes(screen, { rows, tool, preview, onStroke });

  useLayoutEffect(() => {
    if (!canvas.current || !squares.current) return;
    const opened = new SketchScreen(canvas.current, squares.current, survey.ground);
    setScreen(opened);
    return () => opened.close();
  }, [width, height]);
  const showsCursor = byKeys && !stroked;
  useLayoutEffect(
    () => screen?.show(shown, showsCursor ? cursor : undefined),
    [screen, shown, showsCursor, cursor.x, cursor.y],
  );

  function act(at: Point, next = rows): void {
    place(at);
    if (next !== rows) onDraw(next);
    const after = next === rows ? survey : surveyOf(next, rule);
    announce(`${namerOf(after)(after.ground.squareAt(at))}. ${sokobanText.reader.place(at.y + 1, at.x + 1)}`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const [way, symbol, chosen] = [arrowKeys[key], typed[key], tools[Number(key) - 1]];
    // Some layouts type a symbol with Ctrl and Alt together.
    if (event.metaKey || ((event.ctrlKey || event.altKey) && !(event.altKey && symbol))) return;
    if (way) {
      const next = within({ x: cursor.x + offsets[way].x, y: cursor.y + offsets[way].y });
      act(next, shiftKey ? paint(rows, [cursor, next], tool) : rows);
    } else if (key === " " || key === "Enter") {
      if (!event.repeat) act(cursor, press(rows, cursor, tool));
    } else if (symbol) {
      act(cursor, type(rows, cursor, symbol));
    } else if (chosen) {
      onTool(chosen);
      announce(words.tools[chosen]);
    } else return;
    event.preventDefault();
    setByKeys(true);
  }

  return (
    <>
      <div class="sokoban-frame" style={{ "--columns": width, "--rows": height }}>
        <div
          class="sokoban-board sokoban-drawing"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is operated from its focus
          tabIndex={0}
          aria-label={words.board(width, height)}
          aria-describedby={helpId}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget }) => {
            setByKeys(currentTarget.matches(":focus-visible"));
            act(cursor);
          }}
          onBlur={() => setByKeys(false)}
          {...strokes}
        >
          <canvas ref={canvas} />
          <div ref={squares} class="sokoban-squares" />
        </div>
        {screen && <Zoom screen={screen} />}
        <div class="visually-hidden sokoban-reader">
          <SquareTable ground={survey.ground} around={cursor} name={namerOf(survey)} />
        </div>
      </div>
      <p class="muted sokoban-editor-help">
        <span data-for="touch">{words.touchHelp}</span>
        <span data-for="mouse">{words.mouseHelp}</span>{" "}
        <span data-for="mouse" id={helpId}>
          {words.keyHelp}
        </span>
      </p>
    </>
  );
}
