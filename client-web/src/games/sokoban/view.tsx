import type { Refusal } from "../../net/match";
import { CataloguePanel } from "../../pages/catalogue/panel";
import { useShownLevel } from "../../pages/shown/level";
import type { Direction } from "../../protocol/common";
import type { Action, Fault, Setup, State } from "../../protocol/games/sokoban";
import type { ResultMessage } from "../../protocol/server";
import type { Sound } from "../../sound/cues";
import { formatNumber } from "../../text/format";
import { Gauge } from "../../ui/display/gauge";
import { arrowKeys, bindDirections, wasdKeys } from "../../ui/input/keys";
import { useSwipe } from "../../ui/input/swipe";
import { ArrowButtons } from "../arrow-buttons";
import type { GameView, Seat } from "../game";
import { useGameKeys } from "../keys";
import { moves } from "../measures";
import { NewMatchOrGiveUp, PuzzleControls, puzzleKeyHelp, restartKeyHelp } from "../puzzle/controls";
import { aspect, Board } from "./board/board";
import { brief } from "./brief";
import { groundOf, isPush, type SokobanMatch } from "./level";
import { nextLevel } from "./levels/collections";
import { measures } from "./measures";
import { Extras } from "./panel/extras";
import { AgainstPar } from "./panel/par";
import { predict } from "./predict";
import { sokobanText } from "./text";
import "./sokoban.css";

function Gauges({ match: { state, setup } }: { match: SokobanMatch }) {
  const { par } = setup.about;
  return (
    <>
      <Gauge label={moves.label}>{formatNumber(state.moves)}</Gauge>
      <Gauge label={brief.pushes}>{formatNumber(state.pushes)}</Gauge>
      {par && (
        <Gauge label={sokobanText.par}>
          <span title={sokobanText.counts(par)}>{sokobanText.shortCounts(par)}</span>
        </Gauge>
      )}
    </>
  );
}

function Controls({ match, seat }: { match: SokobanMatch; seat: Seat<Action> }) {
  const move = (to: Direction) => seat.send({ kind: "move", to });
  useGameKeys({
    ...bindDirections({ ...arrowKeys, ...wasdKeys }, move, true),
    ...(match.state.picked && { Escape: { press: () => seat.send({ kind: "pick" }) } }),
  });
  const shown = useShownLevel({ measures }, match, match.state.puzzle.hints);
  useSwipe(move, { oneFinger: true });
  return (
    <>
      <ArrowButtons onPress={move} />
      <PuzzleControls match={match} seat={seat} shown={shown} blocked={sokobanText.blocked}>
        <NewMatchOrGiveUp seat={seat} movesAtStake={match.state.moves} />
      </PuzzleControls>
    </>
  );
}

function ResultExtras({ result }: { result: ResultMessage }) {
  return (
    <>
      <AgainstPar result={result} />
      <CataloguePanel game={result.game} variant={result.variant} brief />
    </>
  );
}

function explain({ action, details, message }: Refusal<Action>): string | undefined {
  if (action.kind !== "paste") return undefined;
  const { cause, index = 0 } = (details ?? {}) as Partial<Fault>;
  if (cause === "illegal_step") return sokobanText.faults.illegal_step(index);
  return cause ? sokobanText.faults[cause] : message;
}

function sound(earlier: SokobanMatch, match: SokobanMatch): Sound | undefined {
  const [before, state] = [predict(earlier), predict(match)];
  const { changes, played } = state.puzzle;
  const home = ({ boxes }: State) => boxes.filter(groundOf(match.setup).isGoal).length;
  if (changes === before.puzzle.changes) return undefined;
  if (!played) return { cue: "undo" };
  if (home(state) > home(before)) return { cue: "gain" };
  return { cue: played.some(isPush) ? "push" : "move" };
}

export const view: GameView<Setup, State, Action> = {
  aspect,
  Board,
  Gauges,
  Controls,
  Extras,
  ResultExtras,
  explain,
  nextLevel,
  ending: ({ solved, over }) => (solved ? sokobanText.solved : over ? sokobanText.resigned : undefined),
  won: ({ solved }) => solved,
  sound,
  guide: sokobanText.guide,
  keyHelp: [
    { does: sokobanText.walk, keys: ["arrows", "WASD"] },
    { does: sokobanText.byPointer, keys: [sokobanText.click] },
    ...puzzleKeyHelp,
    restartKeyHelp,
    { does: sokobanText.zoomKeys, keys: ["I", "O", "0"], rare: true },
  ],
  touchHelp: sokobanText.touchHelp,
};
