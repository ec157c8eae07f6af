import { Icon } from "../../../ui/display/icon";
import type { Survey } from "./survey";
import { editorText } from "./text";

const words = editorText.faults;

function faultsOf(survey: Survey): string[] {
  const { ground, player, boxes, goals, wayOut } = survey;
  function about(squares: number[], say: (count: number, place: string) => string): string | false {
    const [first] = squares;
    if (first === undefined) return false;
    const { x, y } = ground.pointOf(first);
    return say(squares.length, words.place(y + 1, x + 1));
  }
  return [
    player === undefined && words.noPlayer,
    boxes.length + goals.length === 0 && words.noBox,
    boxes.length !== goals.length && words.counts(boxes.length, goals.length),
    about(wayOut.slice(-1), (_, place) => words.open(place)),
    about(survey.deadBoxes, words.deadBoxes),
    about(survey.unreachableBoxes, words.unreachableBoxes),
    about(survey.unreachableGoals, words.unreachableGoals),
    survey.playable && boxes.every(ground.isGoal) && words.startsSolved,
  ].filter((fault) => fault !== false);
}

/** What is still wrong with the board. */
export function Faults({ survey }: { survey: Survey }) {
  const faults = faultsOf(survey);
  return (
    <ul class="sokoban-faults" aria-label={words.heading} aria-live="polite">
      {faults.map((fault) => (
        <li key={fault} data-fault>
          <Icon name="alert" />
          {fault}
        </li>
      ))}
      {faults.length === 0 && (
        <li>
          <Icon name="tick" />
          {words.none(survey.boxes.length)}
        </li>
      )}
    </ul>
  );
}
