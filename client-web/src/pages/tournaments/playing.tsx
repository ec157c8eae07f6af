import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { socket } from "../../net/socket";
import type { Tournament } from "../../protocol/http";
import { formatNumber } from "../../text/format";
import { Button } from "../../ui/controls/button";
import { GameArch } from "../../ui/display/arch";
import { Gauge } from "../../ui/display/gauge";
import { CardPage, PendingPage } from "../../ui/display/states";
import { address } from "../../ui/navigation/router";
import { playedFor } from "../match/played-for";
import { setServerTime } from "./clock";
import { triesLeft } from "./figures";
import { lastPressed } from "./last-pressed";
import { type Live, useLive } from "./live";
import { useVariantName } from "./names";
import { tournamentPaths } from "./paths";
import { Strip } from "./strip";
import { tournamentText } from "./text";
import { TimeLeft } from "./time-left";
import "./playing.css";

const words = tournamentText.own;
/** A solo match is played at once and stored a moment later. Only then is it a try. */
const storedAfterMs = 1500;

const cellOf = ({ me, variants }: Tournament, variant: string) => me?.cells[variants.indexOf(variant)];

/** Asks again whenever a match of the player's begins or ends. */
function useOwnMatches(reload: () => void): void {
  useEffect(() => {
    let timer: number | undefined;
    const stop = socket.listen({
      opened() {},
      received({ type }) {
        if (type === "result") reload();
        if (type === "joined") timer = setTimeout(reload, storedAfterMs);
      },
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
}

/** Has a result lead on within the tournament, and say how the player stands in it. */
function usePlayedFor(tournament: Tournament, variant: string, rank?: number | null): void {
  const { id, phase, variants, entrants } = tournament;
  const left = triesLeft(tournament, cellOf(tournament, variant));
  const next = phase === "running" ? variants[variants.indexOf(variant) + 1] : undefined;
  const tries = left === 0 ? words.spent : left && words.triesLeftNote(left);
  const note = [rank && words.rankIs(rank, entrants), phase === "over" ? words.over : tries].filter(Boolean).join(" ");
  useLayoutEffect(() => {
    playedFor.set({ path: tournamentPaths.one(id), label: words.back, note, next, limited: Boolean(left) });
    return () => playedFor.set(undefined);
  }, [note, next]);
}

function StandingStrip({ tournament, variant, live }: { tournament: Tournament; variant: string; live?: Live }) {
  const left = triesLeft(tournament, cellOf(tournament, variant));
  const rank = live?.own?.rank;
  usePlayedFor(tournament, variant, rank);
  return (
    <Strip id={tournament.id} name={tournament.name} over={tournament.phase === "over"}>
      <dl>
        <TimeLeft tournament={tournament} />
        {left !== undefined && <Gauge label={words.triesLeft}>{formatNumber(left)}</Gauge>}
        {!tournament.assignment && <Gauge label={words.rank}>{rank ? formatNumber(rank) : "–"}</Gauge>}
      </dl>
      <p class="visually-hidden" aria-live="polite">
        {tournament.phase === "over" && words.over}
      </p>
    </Strip>
  );
}

function StartCard({ live, variant, onStart }: { live: Live; variant: string; onStart(): void }) {
  const { game, tournament } = live;
  const name = useVariantName(game, variant);
  return (
    <CardPage title={name} kind="tournament-start">
      <GameArch game={game} />
      <h1>{name}</h1>
      <p>{words.triesLeftNote(triesLeft(tournament, cellOf(tournament, variant)) ?? 0)}</p>
      <Button primary icon="play" label={words.start} onClick={onStart} />
    </CardPage>
  );
}

export interface PlayingProps {
  /** Those that a match of this variant counts for. */
  entered: [Tournament, ...Tournament[]];
  now: string;
  variant: string;
  /** The page as it is outside a tournament. */
  usual: ComponentChildren;
  /** The page of this match, or of a new one. */
  pageOf(match?: string): ComponentChildren;
}

/** Only a match that was started for the tournament counts, so no earlier one is resumed while there are tries. */
function plan({ entered, now, variant }: PlayingProps) {
  setServerTime(now);
  const pressed = lastPressed.value?.variant === variant ? lastPressed.value.tournament : undefined;
  lastPressed.set(undefined);
  const tournament = entered.find(({ id }) => id === pressed) ?? entered[0];
  const cell = cellOf(tournament, variant);
  const left = triesLeft(tournament, cell);
  const counts = !address.value.searchParams.has("result") && (left !== 0 || cell?.running !== undefined);
  const asksFirst = counts && left !== undefined && !cell?.running && !pressed;
  return { tournament, counts, match: cell?.running, asksFirst };
}

/** A solo match of an entrant's, beneath a strip with the time left, their tries, their rank and the way back. */
export function Playing(props: PlayingProps) {
  const [{ tournament, counts, match, asksFirst }] = useState(() => plan(props));
  const [asking, setAsking] = useState(asksFirst);
  const { value: live, problem, reload } = useLive(tournament.id);
  const { variant, usual, pageOf } = props;
  useOwnMatches(reload);
  const card = live ? (
    <StartCard live={live} variant={variant} onStart={() => setAsking(false)} />
  ) : (
    <PendingPage problem={problem} />
  );
  return (
    <div class="tournament-playing">
      <StandingStrip tournament={live?.tournament ?? tournament} variant={variant} live={live} />
      <div>{asking ? card : counts ? pageOf(match) : usual}</div>
    </div>
  );
}
