import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isRace } from "../../../games/race";
import { findGame } from "../../../games/registry";
import { useLoad } from "../../../net/load";
import type { Match } from "../../../net/match";
import { currentPlayer } from "../../../net/player";
import { socket } from "../../../net/socket";
import { formatNumber } from "../../../text/format";
import { Gauge } from "../../../ui/display/gauge";
import { useTimeout } from "../../../ui/hooks/timeout";
import { goTo } from "../../../ui/navigation/router";
import { MatchPage } from "../../match/page";
import { playedFor } from "../../match/played-for";
import { standingsOf } from "../../match/together/standings";
import { type Live, useLive } from "../live";
import { tournamentPaths } from "../paths";
import { Strip } from "../strip";
import { tournamentText } from "../text";
import { TimeLeft } from "../time-left";
import { PauseRounds } from "./pause";
import { lastRound, useReady } from "./ready";
import { roundsText as words } from "./text";

const resultMs = 5000;
/** One who is out early watches on for this long, so that a match which soon ends is not broken up into duels. */
const watchOnMs = 15_000;

/** Whether `on` has held for so long. */
function useHeldFor(on: boolean, ms: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => setHeld(false), [on]);
  useTimeout(() => setHeld(true), on ? ms : undefined, [on]);
  return on && held;
}

function useIsOut(match: Match): boolean {
  const game = findGame(match.game);
  const view = useLoad(async () => game?.loadView(), [game]).value;
  if (!game || !view || "Page" in view || match.seat === null) return false;
  const own = isRace(match) ? standingsOf(game, view, match)[match.seat] : view.arena?.own(match);
  return own?.out ?? false;
}

interface NextProps {
  live: Live;
  match: Match;
  ended: boolean;
  onChange(): void;
}

/** In the match's panel. One who is out, or only warming up, need not wait for its end to get the next. */
function NextRound({ live: { tournament, own }, match, ended, onChange }: NextProps) {
  const out = useIsOut(match);
  const warmUp = match.players.some(({ house }) => house);
  const plays = own !== undefined && tournament.phase !== "over";
  const rested = useHeldFor(out, watchOnMs);
  useReady(tournament.id, plays && !own.paused && (warmUp || (rested && !ended)), onChange);
  if (!plays || !(out || ended || warmUp)) return null;
  return (
    <div class="tournament-next">
      <p role="status">{own.paused ? words.pausedNote : warmUp ? words.warmUp : words.next}</p>
      <PauseRounds id={tournament.id} paused={own.paused ?? false} onChange={onChange} />
    </div>
  );
}

/** A match of the format `rounds`, beneath a strip with the standing. Its result leads back to the tournament. */
export function RoundPage({ id, match }: { id: string; match: string }) {
  const { value: live, reload } = useLive(id);
  const [ended, setEnded] = useState(false);
  const { rank, points, paused } = live?.own ?? {};
  const note = live && rank ? tournamentText.own.rankIs(rank, live.tournament.entrants) : "";
  useLayoutEffect(() => {
    Object.assign(lastRound, { match, player: currentPlayer.value?.id });
    playedFor.set({ path: tournamentPaths.one(id), label: tournamentText.own.back, note, limited: false });
    return () => playedFor.set(undefined);
  }, [note, currentPlayer.value?.id]);
  useLayoutEffect(
    () =>
      socket.listen({
        opened() {},
        received(message) {
          if (message.type !== "result" || message.match !== match) return;
          setEnded(true);
          reload();
        },
      }),
    [],
  );
  const goesBack = useHeldFor(ended && !paused, resultMs);
  useEffect(() => {
    if (goesBack) goTo(tournamentPaths.one(id), { replace: true });
  }, [goesBack]);

  return (
    <div class="tournament-playing">
      <Strip id={id} name={live?.tournament.name ?? tournamentText.own.back}>
        <dl>
          {live && <TimeLeft tournament={live.tournament} />}
          {points !== undefined && <Gauge label={words.points}>{formatNumber(points)}</Gauge>}
          {live?.entries && <Gauge label={tournamentText.own.rank}>{rank ? formatNumber(rank) : "–"}</Gauge>}
        </dl>
      </Strip>
      <div>
        <MatchPage
          request={{ type: "join", match }}
          extras={(status) =>
            live && status.match && <NextRound live={live} match={status.match} ended={ended} onChange={reload} />
          }
        />
      </div>
    </div>
  );
}
