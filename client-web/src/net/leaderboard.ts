import { useEffect, useState } from "preact/hooks";
import type { LeaderboardEntry } from "../protocol/http";
import { api, type Period } from "./api";
import { type Loaded, useLoad } from "./load";
import { currentPlayer } from "./player";
import { socket } from "./socket";
import { useStore } from "./store";

const pageSize = 25;
const neighbourhood = 5;

export interface Standings {
  top: LeaderboardEntry[];
  /** One's own row and those around it, when it lies beyond `top`. */
  around: LeaderboardEntry[];
  me: LeaderboardEntry | null;
  more: boolean;
}

/** Which of a variant's leaderboards. */
export interface Ranking {
  period: Period;
  by?: string;
}

async function loadStandings(game: string, variant: string, ranking: Ranking, pages: number): Promise<Standings> {
  let page = await api.leaderboard(game, variant, { ...ranking, limit: pageSize });
  const { entries: top, me } = page;
  for (let loaded = 1; loaded < pages && page.next; loaded++) {
    page = await api.leaderboard(game, variant, { ...ranking, limit: pageSize, cursor: page.next });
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
  const { entries } = await api.leaderboard(game, variant, { ...ranking, around: "me", limit: neighbourhood });
  return { ...standings, around: entries.filter((entry) => !listed(entry)) };
}

/** A leaderboard that loads again whenever a result lands on it. */
export function useStandings(
  game: string,
  variant: string,
  { period, by }: Ranking,
): Loaded<Standings> & { showMore(): void } {
  const [pages, setPages] = useState(1);
  const player = useStore(currentPlayer);
  const standings = useLoad(
    () => loadStandings(game, variant, { period, by }, pages),
    [game, variant, period, by, pages, player],
  );

  useEffect(() => {
    const stop = socket.listen({
      opened() {
        socket.send({ type: "follow", game, variant });
        standings.reload();
      },
      received(message) {
        if (message.type === "leaderboard") standings.reload();
      },
      lost: standings.reload,
    });
    return () => {
      stop();
      socket.send({ type: "unfollow" });
    };
  }, [game, variant]);

  return { ...standings, showMore: () => setPages(pages + 1) };
}
