import type { LeaderboardBody, LeaderboardEntry } from "../protocol/http";
import { paused } from "../state/paused";
import { useStore } from "../state/store";
import { useVisitState } from "../ui/navigation/visit";
import { type LeaderboardQuery, queryOf, request } from "./api";
import { type Loaded, useLoad } from "./load";
import { readPages } from "./paging";
import { currentPlayer } from "./player";
import { useSpread } from "./spread";
import { useTopic } from "./topic";

const pageSize = 25;
const neighbourhood = 5;

export interface Standings {
  top: LeaderboardEntry[];
  /** One's own row and those around it, when it lies beyond `top`. */
  around: LeaderboardEntry[];
  me: LeaderboardEntry | null;
  more: boolean;
  /** Others do not see the player on this list. */
  leftOut: boolean;
}

export type LoadedStandings = Loaded<Standings> & { showMore(): void };

/** Which of a variant's leaderboards. */
export type Ranking = Pick<LeaderboardQuery, "period" | "by" | "players" | "day" | "group">;

type ReadPage = (query: LeaderboardQuery) => Promise<LeaderboardBody>;

async function readLonger(read: ReadPage, count: number): Promise<LeaderboardBody> {
  const pages = await readPages(read, count * pageSize, pageSize);
  return { ...pages[0], entries: pages.flatMap(({ entries }) => entries), next: pages.at(-1)?.next ?? null };
}

function withOwnRow({ entries, next }: LeaderboardBody, ranking: Ranking, own?: LeaderboardBody): Standings {
  const me = own?.me && Boolean(own.me.player.bot) === (ranking.players === "bots") ? own.me : null;
  const leftOut = !ranking.group && Boolean(me?.player.guest || me?.unlisted);
  const standings = { top: [...entries], around: [], me, more: next !== null, leftOut };
  const listed = (entry: LeaderboardEntry) => entries.some(({ player }) => player.id === entry.player.id);
  if (!own || !me || listed(me)) return standings;

  // A guest or an unlisted account is not in the list, so their row is put where it would be. The entry that has their
  // rank may be worse.
  const tied = ({ measures }: LeaderboardEntry) =>
    Object.keys(measures).every((id) => measures[id] === me.measures[id]);
  const place = entries.filter((entry) => entry.rank < me.rank || tied(entry)).length;
  if (standings.more && (place === entries.length || !leftOut)) {
    return { ...standings, around: own.entries.filter((entry) => !listed(entry)) };
  }
  standings.top.splice(place, 0, me);
  return standings;
}

/** Its first page is a topic. What only this visitor sees is asked for: their own row, and further pages. */
function useList(path: string, ranking: Ranking): LoadedStandings {
  const [pages, setPages] = useVisitState(`pages of ${path}`, 1);
  const player = useStore(currentPlayer);
  const address = (query: LeaderboardQuery) => path + queryOf({ ...ranking, ...query });
  const read: ReadPage = (query) => request("GET", address(query));
  const personal = useLoad(
    async () => ({
      own: player ? await read({ around: "me", limit: neighbourhood }) : undefined,
      longer: pages > 1 ? await readLonger(read, pages) : undefined,
    }),
    [pages, player],
  );

  const askAgain = useSpread(() => paused.value || personal.reload());
  const first = useTopic<LeaderboardBody>(address({ limit: pageSize }), askAgain);

  const top = personal.value && (personal.value.longer ?? first.value);
  return {
    value: top && withOwnRow(top, ranking, personal.value?.own),
    problem: first.problem ?? personal.problem,
    reload: personal.reload,
    showMore: () => setPages(pages + 1),
  };
}

export const useStandings = (game: string, variant: string, ranking: Ranking): LoadedStandings =>
  useList(`/leaderboards/${game}/${encodeURIComponent(variant)}`, ranking);

export const useRatings = (game: string, { players, group }: Ranking): LoadedStandings =>
  useList(`/ratings/${game}`, { players, group });

export const usePoints = (game: string, { players, group }: Ranking): LoadedStandings =>
  useList(`/standings/${game}`, { players, group });
