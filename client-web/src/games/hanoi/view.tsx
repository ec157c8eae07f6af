import { ticksPerSecond } from "../../net/clock";
import type { Action, Move, Setup, State } from "../../protocol/games/hanoi";
import type { ResultMessage } from "../../protocol/server";
import type { Sound } from "../../sound/cues";
import { formatTicks } from "../../text/format";
import { Gauge } from "../../ui/display/gauge";
import { useTicking } from "../../ui/hooks/ticking";
import type { GameView, Seat } from "../game";
import { moves, ticks } from "../measures";
import { NewMatchOrGiveUp, PuzzleControls, puzzleKeyHelp, restartKeyHelp } from "../puzzle/controls";
import { Replay } from "../puzzle/replay";
import { Board, ending } from "./board";
import { aspect } from "./layout";
import { after, type HanoiMatch, predict } from "./pegs";
import { hanoiText } from "./text";
import { Tower } from "./tower";
import { minimumFor, mostDiscs, setupOf, variantOf } from "./variants";
import "./hanoi.css";

/** Up to here a fresh start asks nothing, since a racer takes many. */
const fewMoves = 31;

/** In whole seconds, so that it does not flicker at the edge of the eye. */
function RunningTime({ match: { state, clock } }: { match: HanoiMatch }) {
  const ticksNow = () => state.ticks ?? clock.now() - (state.first_move_at ?? Infinity);
  const seconds = useTicking(() => Math.max(0, Math.floor(ticksNow() / ticksPerSecond)));
  return <>{formatTicks(seconds * ticksPerSecond).replace(/\.00$/, "")}</>;
}

function Gauges({ match }: { match: HanoiMatch }) {
  return (
    <>
      <Gauge label={moves.label}>{moves.format(predict(match).moves)}</Gauge>
      <Gauge label={hanoiText.minimum}>{moves.format(match.state.minimum)}</Gauge>
      <Gauge label={ticks.label}>
        <RunningTime match={match} />
      </Gauge>
    </>
  );
}

function Controls({ match, seat }: { match: HanoiMatch; seat: Seat<Action> }) {
  const made = match.state.moves;
  const farAlong = made > fewMoves;
  return (
    <PuzzleControls
      match={match}
      seat={seat}
      blocked={hanoiText.blocked}
      restartQuestion={farAlong ? hanoiText.confirmRestart(made) : undefined}
      undoCost={hanoiText.undoCost}
    >
      <NewMatchOrGiveUp seat={seat} movesAtStake={farAlong ? made : undefined} />
    </PuzzleControls>
  );
}

function Extras({ match }: { match: HanoiMatch }) {
  return (
    <Replay<Move>
      match={match}
      aspect={aspect}
      nameMove={({ from, to }) => hanoiText.move(from + 1, to + 1)}
      note={(shown) => (shown < match.state.moves ? hanoiText.withoutUndone(match.state.moves) : undefined)}
      board={(line, step) => (
        <div class="hanoi-board">
          <Tower pegs={after(match.state.start, line.slice(0, step))} />
        </div>
      )}
    />
  );
}

function Minimum({ result }: { result: ResultMessage }) {
  // The daily challenge's name does not tell its discs.
  const { discs } = setupOf(result.variant);
  if (!(discs > 0)) return null;
  const minimum = minimumFor(discs);
  const made = result.seats[0]?.measures.moves ?? 0;
  return (
    <p class="muted">
      {hanoiText.minimumIs(minimum)} {made > minimum && hanoiText.undoCost}
    </p>
  );
}

async function nextLevel(variant: string): Promise<string | undefined> {
  const { discs, scrambled } = setupOf(variant);
  return discs < mostDiscs ? variantOf({ discs: discs + 1, scrambled }).id : undefined;
}

/** A disc is heard as it lands, which is before the server has answered. */
function sound(before: HanoiMatch, match: HanoiMatch): Sound | undefined {
  return predict(match).moves === predict(before).moves ? undefined : { cue: "push", raise: 7 };
}

export const view: GameView<Setup, State, Action> = {
  aspect: () => aspect,
  Board,
  Gauges,
  Controls,
  Extras,
  ending,
  won: ({ solved }) => solved,
  sound,
  guide: hanoiText.guide,
  raceGuide: hanoiText.raceGuide,
  nextLevel,
  explainTime: hanoiText.explainTime,
  ResultExtras: Minimum,
  keyHelp: [{ does: hanoiText.pegKeys, keys: ["1", "2", "3", hanoiText.escape] }, ...puzzleKeyHelp, restartKeyHelp],
  touchHelp: hanoiText.touchHelp,
};
