import { useId } from "preact/hooks";
import { artSide, colours, goal, homeBox, keeper, looseBox, type Shape, wall } from "../art";
import { Shapes } from "../shapes";
import { editorText as words } from "./text";
import { type Tool, tools } from "./tools";

const pictures: Record<Tool, Shape[]> = {
  wall: wall({ up: true, down: true, left: true, right: true }),
  floor: [],
  box: looseBox,
  goal,
  boxOnGoal: homeBox,
  player: keeper(0, 1),
};

export function Palette({ tool, onTool }: { tool: Tool; onTool(tool: Tool): void }) {
  const name = useId();
  return (
    <fieldset class="sokoban-palette" aria-label={words.palette}>
      {tools.map((each, index) => (
        <label key={each} title={`${words.tools[each]} (${index + 1})`}>
          <input type="radio" name={name} checked={each === tool} onChange={() => onTool(each)} />
          <svg viewBox={`0 0 ${artSide} ${artSide}`} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
            <rect width={artSide} height={artSide} fill={colours.otherFloor} />
            <Shapes shapes={pictures[each]} />
          </svg>
          {words.tools[each]}
        </label>
      ))}
    </fieldset>
  );
}
