import { useEffect } from "preact/hooks";
import type { LeaderboardBody, LeaderboardEntry } from "../protocol/http";
import { paused } from "../state/paused";
import { useStore } from "../state/store";
import { useVisitState } from "../ui/navigation/visit";
import { api, type LeaderboardQuery } from "./api";
import { type Loaded, useLoad } from "./load";
import { currentPlayer } from "./player";
import { socket } from "./socket";

const pageSize = 25;
const neighbourhood = 5;
/** No message tells of a changed rating, or that a day or a week has ended. */
const ratingsPollMs = 10_000;
const periodPollMs = 60_000;

export interface Standings {
  top: LeaderboardEntry[];
  /** One's own row and those around it, when it lies beyond `top`. */
  around: LeaderboardEntry[];
  me: LeaderboardEntry | null;
  more: boolean;
}

export type LoadedStandings = Loaded<Standings> & { showMore(): void };

/** Which of a variant's leaderboards. */
export type Ranking = Pick<LeaderboardQuery, "period" | "by" | "players" | "day">;

type ReadPage = (query: LeaderboardQuery) => Promise<LeaderboardBody>;

async function loadStandings(read: ReadPage, ranking: Ranking, pages: number): Promise<Standings> {
  let page = await read({ ...ranking, limit: pageSize });
  const top = page.entries;
  const me = Boolean(page.me?.player.bot) === (ranking.players === "bots") ? page.me : null;
  for (let loaded = 1; loaded < pages && page.next; loaded++) {
    page = await read({ ...ranking, limit: pageSize, cursor: page.next });
    top.push(...page.entries);
  }
  const standings = { top, around: [], me, more: page.next !== null };
  const listed = (entry: LeaderboardEntry) => top.some(({ player }) => player.id === entry.player.id);
  if (!me || listed(me)) return standings;

  // A guest is not in the list, so their row is put where it would be. The entry that has their rank may be worse.
  const tied = ({ measures }: LeaderboardEntry) =>
    Object.keys(measures).every((id) => measures[id] === me.measures[id]);
  const place = top.filter((entry) => entry.rank < me.rank || tied(entry)).length;
  if (place < top.length || !standings.more) {
    top.splice(place, 0, me);
    return standings;
  }
  const { entries } = await read({ ...ranking, around: "me", limit: neighbourhood });
  return { ...standings, around: entries.filter((entry) => !listed(entry)) };
}

function usePages(read: ReadPage, board: string, ranking: Ranking, pollMs?: number): LoadedStandings {
  const [pages, setPages] = useVisitState(`pages of ${board}`, 1);
  const player = useStore(currentPlayer);
  const still = useStore(paused);
  const inputs = [board, JSON.stringify(ranking), pages, player, still];
  const standings = useLoad(() => loadStandings(read, ranking, pages), inputs, still ? undefined : pollMs);
  return { ...standings, showMore: () => setPages(pages + 1) };
}

/** A leaderboard that loads again whenever a result lands on it. */
export function useStandings(game: string, variant: string, ranking: Ranking): LoadedStandings {
  const pollMs = (ranking.period ?? "all") === "all" ? undefined : periodPollMs;
  const standings = usePages((query) => api.leaderboard(game, variant, query), `${game}/${variant}`, ranking, pollMs);

  useEffect(() => {
    const stop = socket.listen({
      opened() {
        socket.send({ type: "follow", game, variant });
        standings.reload();
      },
      received(message) {
        if (message.type === "leaderboard" && !paused.value) standings.reload();
      },
      lost: standings.reload,
    });
    return () => {
      stop();
      socket.send({ type: "unfollow" });
    };
  }, [game, variant]);

  return standings;
}

export const useRatings = (game: string, players: Ranking["players"]): LoadedStandings =>
  usePages((query) => api.ratings(game, query), game, { players }, ratingsPollMs);

export const usePoints = (game: string, players: Ranking["players"]): LoadedStandings =>
  usePages((query) => api.standings(game, query), `points of ${game}`, { players }, ratingsPollMs);
