import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../net/api";
import { mostPerPage } from "../../net/paging";
import { currentPlayer } from "../../net/player";
import type { Tournament } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { formatNumber } from "../../text/format";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { CopyLink } from "../../ui/controls/copy-link";
import { PauseButton } from "../../ui/controls/pause-button";
import { GameArch } from "../../ui/display/arch";
import { Confetti } from "../../ui/display/confetti";
import { Gauge } from "../../ui/display/gauge";
import { PlayerName } from "../../ui/display/player-name";
import { Failure, PendingPage } from "../../ui/display/states";
import { useChange } from "../../ui/hooks/change";
import { usePageTitle } from "../../ui/navigation/router";
import { useVisitState } from "../../ui/navigation/visit";
import { groupPaths } from "../groups/paths";
import { AfterGuestName } from "../guest-name/after-name";
import { tournamentApi } from "./api";
import { AdminTools, HostTools } from "./host-tools";
import { Invitation } from "./invitation";
import { type Live, topRows, useLive } from "./live";
import { spanOf, usePlayed } from "./names";
import { News } from "./news";
import { OwnPart } from "./own-part";
import { tournamentPaths } from "./paths";
import { Podium } from "./podium";
import { Standings } from "./standings";
import { tournamentText } from "./text";
import { TimeLeft } from "./time-left";
import { Unknown } from "./unknown";
import "./page.css";

const words = tournamentText.about;

function rulesOf({ format, variants, tries }: Tournament): string {
  if (format === "rounds") return words.rounds;
  const [counts, limit] = variants.length > 1 ? [words.several, words.triesEach] : [words.best, words.tries];
  return tries ? `${counts} ${limit(tries)}` : counts;
}

function Title({ live: { game, tournament } }: { live: Live }) {
  const { name, host, group, weekly, assignment, bots } = tournament;
  usePageTitle(name);
  return (
    <div class="tournament-title">
      <GameArch game={game} />
      <hgroup>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>
          <strong>{usePlayed(game, tournament)}</strong> {assignment && <span class="tag">{words.assignment}</span>}{" "}
          {weekly && <span class="tag">{words.weekly}</span>} {bots && <span class="tag">{words.bots}</span>}
        </p>
        <p class="muted">
          {spanOf(tournament)}
          {host && (
            <>
              {" · "}
              {words.hostedBy} <PlayerName player={host} link />
            </>
          )}
          {group && (
            <>
              {" · "}
              <a href={groupPaths.one(group.id)}>
                <bdi>{group.name}</bdi>
              </a>
            </>
          )}
        </p>
      </hgroup>
    </div>
  );
}

function Table({ live, onMore }: { live: Live; onMore(): void }) {
  const { tournament, entries } = live;
  return (
    <section class="card stack tournament-table">
      <div class="title-row">
        <h2 id="tournament-standings">{text.leaderboard.standings}</h2>
        <p class="muted">{tournamentText.entrants(tournament.entrants)}</p>
        {!tournament.final && <PauseButton of="updates" />}
      </div>
      {entries ? <Standings live={live} entries={entries} /> : <p class="muted">{tournamentText.standings.hidden}</p>}
      {entries && entries.length >= topRows && entries.length < tournament.entrants && (
        <Button label={text.leaderboard.more} onClick={onMore} />
      )}
    </section>
  );
}

function Once({ run }: { run(): void }) {
  useEffect(run, []);
  return <PendingPage />;
}

interface Props {
  live: Live;
  problem?: Problem;
  code?: string;
  onChange(): void;
  onMore(): void;
}

function Shown({ live, problem, code, onChange, onMore }: Props) {
  const { tournament, own, entries } = live;
  const { id, phase, final, next, manages } = tournament;
  const player = useStore(currentPlayer);
  const entering = useAction();
  const [askingName, setAskingName] = useState(false);
  const [justEnded, setJustEnded] = useState(false);
  const card = useRef<HTMLElement>(null);
  const pressedEnter = useRef(false);
  useChange(final, () => setJustEnded(true));
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (own && pressedEnter.current) card.current?.focus({ preventScroll: true });
  }, [own !== undefined]);

  function enter(): void {
    setAskingName(false);
    pressedEnter.current = true;
    entering.run(() => tournamentApi.enter(id, code).then(onChange));
  }
  if (askingName) {
    return (
      <AfterGuestName>
        <Once run={enter} />
      </AfterGuestName>
    );
  }

  const onEnter = player && !player.guest ? enter : () => setAskingName(true);
  const invitation = phase !== "over" && tournament.code && (
    <section class="card stack tournament-invitation" aria-label={tournamentText.invite.heading}>
      <Invitation code={tournament.code} />
      <CopyLink label={tournamentText.invite.copy} path={tournamentPaths.invitation(tournament.code)} />
    </section>
  );
  return (
    <div class="page tournament">
      <Title live={live} />
      {problem && <Failure problem={problem} />}
      <div class="tournament-halves">
        <div class="stack">
          {final && entries && (
            <div class="card">
              <Podium live={live} />
            </div>
          )}
          {manages && <HostTools tournament={tournament} onChange={onChange} />}
          <section ref={card} class="card stack" tabIndex={-1} aria-label={tournamentText.formats[tournament.format]}>
            <dl class="gauges">
              <TimeLeft tournament={tournament} />
              {own && entries && (
                <Gauge label={tournamentText.own.rank}>{own.rank ? formatNumber(own.rank) : "–"}</Gauge>
              )}
            </dl>
            {phase !== "over" && <p>{rulesOf(tournament)}</p>}
            {phase === "over" && !final && <p>{tournamentText.standings.closing}</p>}
            <OwnPart live={live} code={code} entering={entering} onEnter={onEnter} onChange={onChange} />
            {next && (
              <LinkButton primary label={words.next} href={tournamentPaths.one(next, tournament.code ?? code)} />
            )}
          </section>
          {(!manages || phase === "over") && <AdminTools id={id} />}
        </div>
        {manages && invitation}
        <Table live={live} onMore={onMore} />
        {!manages && invitation}
      </div>
      {justEnded && entries?.[0]?.rank && <Confetti />}
      <News live={live} />
    </div>
  );
}

export function TournamentPage({ id, code }: { id: string; code?: string }) {
  const [rows, setRows] = useVisitState("rows", topRows);
  const { value, problem, reload } = useLive(id, { rows });
  if (problem === "unknown_tournament") return <Unknown hint={tournamentText.unknown} />;
  if (!value) return <PendingPage problem={problem} />;
  const showMore = () => setRows(rows - (rows % mostPerPage) + mostPerPage);
  return <Shown live={value} problem={problem} code={code} onChange={reload} onMore={showMore} />;
}
