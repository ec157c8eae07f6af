import { useState } from "preact/hooks";
import type { TournamentEntry } from "../../../protocol/http";
import { paused } from "../../../state/paused";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { Button, LinkButton } from "../../../ui/controls/button";
import { LanguageSwitch } from "../../../ui/controls/language-switch";
import { PauseButton } from "../../../ui/controls/pause-button";
import { GameArch } from "../../../ui/display/arch";
import { Confetti } from "../../../ui/display/confetti";
import { PlayerName } from "../../../ui/display/player-name";
import { Failure, Notice, PendingPage, TurnedAway } from "../../../ui/display/states";
import { useChange } from "../../../ui/hooks/change";
import { usePageTitle } from "../../../ui/navigation/router";
import { FullScreenButton, useAwakeScreen } from "../../tv/full-screen";
import { figureOf } from "../figures";
import { startNow } from "../host-tools";
import { Invitation } from "../invitation";
import { type Live, useLive } from "../live";
import { useMovingRows } from "../moving-rows";
import { usePlayed } from "../names";
import { News } from "../news";
import { tournamentPaths } from "../paths";
import { Podium } from "../podium";
import { orderOf, Place } from "../standings";
import { tournamentText } from "../text";
import { TimeLeft } from "../time-left";
import { Unknown } from "../unknown";
import { BestRun } from "./best-run";
import "../../tv/tv.css";
import "./screen.css";

/** A group's topic does not say when another run takes the lead. */
const bestRunEveryMs = 3000;

function Ranks({ live: { game, tournament }, entries }: { live: Live; entries: TournamentEntry[] }) {
  const list = useMovingRows<HTMLUListElement>(orderOf(entries));
  return (
    <ul ref={list} data-phase={tournament.phase}>
      {entries.map((entry) => (
        <li key={entry.player.id}>
          {tournament.phase !== "upcoming" && <Place rank={entry.rank} />}
          <PlayerName player={entry.player} picture brief />
          <strong>{entry.rank !== null && figureOf(game, tournament, entry)}</strong>
        </li>
      ))}
    </ul>
  );
}

function Top({ live: { game, tournament }, onChange }: { live: Live; onChange(): void }) {
  const { id, name, phase, manages } = tournament;
  const { busy, reason, run } = useAction();
  const start = () => run(() => startNow(tournament).then(onChange));
  usePageTitle(name);
  return (
    <>
      <div class="tournament-screen-top awning">
        <GameArch game={game} />
        <hgroup>
          <h1 style={{ "--characters": String(name.length) }}>
            <bdi>{name}</bdi>
          </h1>
          <p class="muted">{usePlayed(game, tournament)}</p>
        </hgroup>
        <div class="tournament-screen-tools">
          {manages && phase === "upcoming" && (
            <Button primary label={tournamentText.host.startNow} aria-busy={busy} onClick={start} />
          )}
          <LanguageSwitch />
          <PauseButton of="motion" />
          {document.fullscreenEnabled && <FullScreenButton />}
          <LinkButton quiet icon="cross" href={tournamentPaths.one(id)} aria-label={tournamentText.screen.leave} />
        </div>
        <dl>
          <TimeLeft tournament={tournament} />
        </dl>
      </div>
      {reason && <Notice message={reason} />}
    </>
  );
}

function Screen({ live: asSeen, code: given, onChange }: { live: Live; code?: string; onChange(): void }) {
  // The host's login would show an assignment's standings to the whole class.
  const live = asSeen.tournament.assignment ? { ...asSeen, entries: undefined, playing: undefined } : asSeen;
  const { game, tournament, entries } = live;
  const { phase, final, code = given } = tournament;
  const showsRuns = phase === "running" && entries !== undefined && !game.spoilers;
  const [justEnded, setJustEnded] = useState(false);
  useChange(final, () => setJustEnded(true));
  return (
    <>
      <Top live={live} onChange={onChange} />
      <div class="tournament-screen-body">
        {phase !== "over" && code && (
          <div class="tournament-screen-invitation">
            <Invitation code={code} />
          </div>
        )}
        {showsRuns && (
          <BestRun game={game} match={live.playing?.match} title={tournamentText.screen.playing[tournament.format]} />
        )}
        {phase === "over" && entries && (
          <div class="tournament-screen-end">
            {final ? <Podium live={live} /> : <p>{tournamentText.standings.closing}</p>}
          </div>
        )}
        <section class="tv-leaders" aria-label={text.leaderboard.standings}>
          <h2>{tournamentText.entrants(tournament.entrants)}</h2>
          {entries?.length ? (
            <Ranks live={live} entries={entries} />
          ) : (
            <p class="muted">{tournamentText.standings[entries ? "nobodyHint" : "hidden"]}</p>
          )}
        </section>
      </div>
      {justEnded && entries?.[0]?.rank && <Confetti />}
      <News live={{ ...live, own: undefined }} />
    </>
  );
}

/** A tournament for a whole room to read. */
export function ScreenPage({ id, code }: { id: string; code?: string }) {
  const { value, problem, reload } = useLive(id, { pollMs: useStore(paused) ? undefined : bestRunEveryMs });
  useAwakeScreen();
  if (problem === "unknown_tournament") return <Unknown hint={tournamentText.unknown} />;
  if (!value) return <PendingPage problem={problem} />;
  return (
    <div class="tv tournament-screen">
      <Screen live={value} code={code} onChange={reload} />
      {problem && <Failure problem={problem} />}
      <TurnedAway />
    </div>
  );
}
