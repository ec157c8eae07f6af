import type { ComponentChildren } from "preact";
import type { Game, GameView, Run } from "../../games/game";
import { ticks } from "../../games/measures";
import { isDaily } from "../../games/variants";
import { ticksPerSecond } from "../../net/clock";
import type { Match } from "../../net/match";
import type { Player } from "../../protocol/common";
import type { ResultMessage } from "../../protocol/server";
import { text } from "../../text";
import { formatNumber, formatSeconds } from "../../text/format";
import { Avatar } from "../../ui/display/avatar";
import { Gauge } from "../../ui/display/gauge";
import { Icon } from "../../ui/display/icon";
import { PlayerName } from "../../ui/display/player-name";
import { passedBy } from "../match/passed";
import { PaceChart } from "./chart";
import { type Point, useCurve, useScores } from "./curve";
import { placeOn, scoreOf, useLadder } from "./ladder";
import { stakesText } from "./text";
import "./stakes.css";

function Target({ label, score, children }: { label: string; score?: number; children?: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {children} {score !== undefined && <strong>{formatNumber(score)}</strong>}
      </dd>
    </div>
  );
}

function noteOn({ guest, bot, house }: Player, ranked: boolean): string | undefined {
  if (!ranked || house) return stakesText.unranked;
  if (guest) return stakesText.guest;
  return bot && stakesText.bot;
}

interface Props {
  game: Game;
  view: Pick<GameView, "run" | "Gauges" | "ending">;
  match: Match;
  result?: ResultMessage;
}

function RunStakes({ game, view, match, result, run, player }: Props & { run: Run; player: Player }) {
  const { score, elapsed } = run;
  const over = result !== undefined || view.ending(match.state) !== undefined;
  const ranked = !player.house && (result?.ranked ?? run.ranked);
  const daily = isDaily(match.variant);
  const [ladder, subscription] = useLadder(match, score, over);
  const own = useScores(match.id);
  const points = useCurve(own?.points, run);
  const record = ladder?.record;
  const [, second = ticks] = game.measures;
  const recordPoints = useScores(record?.match)?.points;
  const recordEnd: Point | undefined = record ? [record.measures[second.id] ?? 0, scoreOf(record)] : undefined;

  const best = own?.best?.score;
  const place = ladder && ranked ? placeOn(ladder, score) : undefined;
  const passed = ranked ? passedBy(score, best, record?.measures.score) : undefined;
  const timed = second.id === ticks.id;
  const at = timed ? formatSeconds(Math.floor(elapsed / ticksPerSecond)) : stakesText.moves(elapsed);
  const next = place?.next;

  return (
    <div class="stakes">
      {subscription}
      <div class="stakes-head" data-passed={passed}>
        <Avatar player={player} />
        <h2>
          <PlayerName player={player} link />
        </h2>
        <p role="status">
          {passed ? (
            <strong key={passed}>
              <Icon name="cup" />
              {stakesText.passed[passed]}
            </strong>
          ) : (
            noteOn(player, ranked)
          )}
        </p>
        {!result && (
          <dl class="gauges">
            <view.Gauges match={match} />
            {timed && !run.countsDown && <Gauge label={ticks.label}>{at}</Gauge>}
            {ranked && <Gauge label={stakesText.rank}>{place ? formatNumber(place.rank) : "–"}</Gauge>}
          </dl>
        )}
      </div>
      <section class="stakes-body" aria-label={stakesText.label}>
        <dl>
          {ranked && !over && (
            <Target label={stakesText.next} score={next && scoreOf(next)}>
              {next?.player.id === player.id
                ? stakesText.ownBest
                : next && <PlayerName player={next.player} picture brief />}
              {place && !next && stakesText.nobodyAhead}
            </Target>
          )}
          {!daily && !player.house && (
            <Target label={text.match.best} score={best}>
              {own?.best === null && stakesText.none}
            </Target>
          )}
          <Target label={daily ? stakesText.dailyRecord : stakesText.record} score={record?.measures.score}>
            {record ? <PlayerName player={record.player} picture brief /> : ladder && stakesText.none}
          </Target>
        </dl>
        <PaceChart
          run={run}
          at={at}
          points={points}
          record={recordPoints && recordEnd && [...recordPoints, recordEnd]}
        />
      </section>
    </div>
  );
}

/**
 * Who plays a solo run, and what they have to pass. It is dark, and sized by its font. A game that is not played for
 * a score has none.
 */
export function Stakes(props: Props) {
  const { view, match } = props;
  const [run, player] = [view.run?.(match), match.players[0]];
  return run && player ? <RunStakes key={match.id} {...props} run={run} player={player} /> : null;
}
