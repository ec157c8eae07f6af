import { useRef } from "preact/hooks";
import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { type Loaded, useLoad } from "../../net/load";
import { readPages } from "../../net/paging";
import { currentPlayer } from "../../net/player";
import { useSpread } from "../../net/spread";
import { useTopic } from "../../net/topic";
import type { OwnEntry, Tournament, TournamentEntry, TournamentStandingsBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { tellApart } from "../../text/names";
import { useTicking } from "../../ui/hooks/ticking";
import { onceEach, standingsTopic, tournamentApi } from "./api";
import { phaseNow, phases } from "./clock";

/** How many entries the topic has. */
export const topRows = 20;
/** Where the topic brings the standings, the rest changes seldom. */
const calmMs = 4000;

export interface Live {
  tournament: Tournament;
  game: Game;
  /** Absent where they are hidden from this visitor. */
  entries?: TournamentEntry[];
  playing?: TournamentStandingsBody["playing"];
  /** The visitor's part, while they are an entrant. */
  own?: OwnEntry;
}

/** A key that has no rung of its own lies between two, so the last rank that the server told is held between those. */
function rankAmong(rungs: number[][], { key, rank }: OwnEntry): OwnEntry["rank"] {
  if (!key || !rank) return rank;
  const [first = 0, second = 0] = key;
  let [best, worst] = [1, Number.POSITIVE_INFINITY];
  for (const [rungFirst = 0, rungSecond = 0, rungRank = 1] of rungs) {
    const order = rungFirst - first || rungSecond - second;
    if (order === 0) return rungRank;
    if (order < 0) best = rungRank + 1;
    else worst = Math.min(worst, rungRank);
  }
  return Math.min(Math.max(rank, best), worst);
}

/** The topic and a request each tell of some moment, and either may be the later one. */
function merged(asked: Tournament, told: TournamentStandingsBody): Tournament {
  const { phase = asked.phase, starts_at = asked.starts_at, ends_at = asked.ends_at, name = asked.name } = told;
  const outdated = phases.indexOf(phase) < phases.indexOf(asked.phase);
  const times = outdated ? {} : { phase, starts_at, ends_at };
  return { ...asked, ...times, name, entrants: told.entrants ?? asked.entrants, final: asked.final || !!told.final };
}

async function ask(id: string, rows: number) {
  const pages = await readPages((page) => tournamentApi.read(id, page), rows > topRows ? rows : 1);
  const { tournament } = pages[0];
  return {
    tournament,
    longer: rows > topRows ? onceEach(pages.flatMap(({ entries }) => entries)) : undefined,
    // A group's topic says only that something has changed.
    ofGroup: tournament.group && (await tournamentApi.standings(id)),
  };
}

/** A tournament as this visitor sees it, kept up to date. Give the component a new key with a new `id`. */
export function useLive(id: string, { rows = topRows, pollMs }: { rows?: number; pollMs?: number } = {}): Loaded<Live> {
  const player = useStore(currentPlayer);
  const asked = useLoad(() => ask(id, rows), [rows, pollMs, player?.id], pollMs);
  const inGroup = useRef(true);
  inGroup.current = !asked.value || asked.value.ofGroup !== undefined;
  const askAgain = useSpread(asked.reload, () => (inGroup.current ? 0 : calmMs));
  const topic = useTopic<TournamentStandingsBody>(standingsTopic(id), askAgain);

  const standings = asked.value?.ofGroup ?? topic.value;
  const told = asked.value && standings && merged(asked.value.tournament, standings);
  useTicking(() => (told ? phases.indexOf(phaseNow(told)) : 0));
  const game = findGame(told?.game);
  const problem = told && !game ? "unknown_game" : (topic.problem ?? asked.problem);
  if (!told || !game || !standings) return { problem, reload: asked.reload };

  const { me } = told;
  const listed = standings.entries?.find((entry) => entry.player.id === player?.id);
  const own =
    me?.state === "entered" ? { ...me, rank: listed?.rank ?? rankAmong(standings.rungs ?? [], me) } : undefined;
  const entries = standings.hidden ? undefined : (asked.value?.longer ?? standings.entries);
  tellApart(entries?.map((entry) => entry.player) ?? []);
  const tournament = { ...told, phase: phaseNow(told) };
  return { value: { tournament, game, entries, playing: standings.playing, own }, problem, reload: asked.reload };
}
