import { useState } from "preact/hooks";
import { Announcer } from "../../../games/announcer";
import { boardOf, isRace } from "../../../games/race";
import { useMatchTitle } from "../../../games/variants";
import { text } from "../../../text";
import { formatNumber } from "../../../text/format";
import { Button, LinkButton } from "../../../ui/controls/button";
import { CopyLink } from "../../../ui/controls/copy-link";
import { Banner } from "../../../ui/display/banner";
import { Gauge } from "../../../ui/display/gauge";
import { paths, usePageTitle } from "../../../ui/navigation/router";
import { Audience } from "../audience";
import { GameArea } from "../game-area";
import { Guide } from "../guide";
import { Help, PlayerTools } from "../help";
import { FramedBoard, MatchPicture, pictureAspect } from "../match-picture";
import { MatchNotice } from "../notice";
import { playedFor } from "../played-for";
import { seatOf, useBoardSounds, usePlayingKeys } from "../seat";
import type { LayoutProps } from "../solo-layout";
import { RaceCountdown, roundOf, TimeLeft } from "./clocks";
import { FinalStandings } from "./final";
import { FollowSelect } from "./follow";
import { Leave } from "./leave";
import { Skip } from "./skip";
import { Standings, standingsOf } from "./standings";
import { togetherText } from "./text";
import "./contest.css";

interface Props extends LayoutProps {
  rematch?(): void;
}

/** The layout of an arena or a race, for players and spectators. A race is any game's solo view, once a seat. */
export function Contest({ game, view, match, status, link, rematch, children }: Props) {
  const { result } = status;
  const { phase } = roundOf(match);
  const race = isRace(match) ? match : undefined;
  const title = useMatchTitle(game, match.variant);
  const [watchesAll, watchAll] = useState(false);
  const standings = standingsOf(game, view, match);
  const arena = race ? undefined : view.arena;
  const alive = arena?.alive(match);
  const royale = alive !== undefined;
  const own = arena ? arena.own(match) : standings[match.seat ?? -1];
  const inPlay = own !== undefined && !own.out && phase !== "over" && !result;
  // A snake takes turns in the countdown, and a race's board takes nothing.
  const hasControls = inPlay && (!race || phase === "running");
  const canAct = hasControls && status.connection === "live";
  const seat = seatOf(game, link);
  const help = { ...view, ...(race ? { guide: view.raceGuide ?? view.guide } : view.arena) };
  const ownBoard = own && (race ? boardOf(race, own.seat) : match);
  /** What is shown large, unless that is every board of a race. */
  const board = race ? (watchesAll ? undefined : ownBoard) : match;
  const cause = own?.out ? (race ? view.ending(race.state.boards[own.seat]) : own.note) : undefined;
  const fate = royale && own && cause ? togetherText.outAt(cause, own.rank) : cause;
  const Mark = arena?.Mark;
  /** A royale's view of one seat has no shape of its own, and takes the room that there is. */
  const closeUp = royale && !result && (own !== undefined || match.follows !== undefined);
  const follow = royale && !own && !result ? (seat?: number) => link.follow(seat) : undefined;
  // A royale's standings have only its leaders, but the living are placed first.
  const survivors = royale
    ? result?.seats.flatMap(({ rank }, each) => (rank <= alive ? each : []))
    : standings.flatMap((each) => (race || each.out ? [] : each.seat));
  const cover = race && phase === "countdown" && <RaceCountdown match={match} />;
  usePageTitle(title);
  usePlayingKeys(own !== undefined);
  useBoardSounds(view, ownBoard);

  return (
    <div
      class="match-layout contest"
      data-seated={own !== undefined && !result}
      data-offline={inPlay && (status.connection === "offline" || status.late === true)}
      data-royale={royale}
      data-close-up={closeUp}
      style={{ "--aspect": closeUp ? 1.5 : pictureAspect(view, board ?? match) }}
    >
      <div class="match-title">
        <hgroup>
          <h1>{title}</h1>
        </hgroup>
        <Audience spectators={match.spectators} reactions={own && status.reactions} />
        {ownBoard && <PlayerTools game={game} view={help} match={ownBoard} />}
        {inPlay && <Leave link={link} />}
      </div>
      {!result && (
        <dl class="gauges">
          {royale && <Gauge label={togetherText.alive}>{formatNumber(alive)}</Gauge>}
          <TimeLeft match={match} />
          {race && own && <view.Gauges match={boardOf(race, own.seat)} />}
          {own && royale && !own.out && <Gauge label={togetherText.length}>{own.figure}</Gauge>}
          {own && !race && (!royale || own.out) && (
            <Gauge label={togetherText.place}>{togetherText.placeOf(own.rank, match.players.length)}</Gauge>
          )}
        </dl>
      )}
      <div class="board-area">
        {board ? (
          <div class="screen">
            {inPlay && <GameArea name={game.name} />}
            <view.Board match={board} seat={canAct ? seat : undefined} />
            {cover}
            {fate && <Banner>{fate}</Banner>}
          </div>
        ) : (
          <div class="race-boards">
            <MatchPicture match={match} />
            {cover}
          </div>
        )}
      </div>
      <div class="match-panel">
        <MatchNotice status={status} link={link} />
        <p class="visually-hidden" role="status">
          {!race && fate}
        </p>
        {/* They stay through a lost connection, with whatever a finger holds. */}
        {hasControls && board && <view.Controls match={board} seat={seat} offline={!canAct} />}
        {inPlay && !royale && phase === "countdown" && <Guide game={game} guide={help.guide} />}
        <Announcer />
        {children}
        {result ? (
          <FinalStandings
            game={game}
            result={result}
            Mark={Mark}
            survivors={survivors}
            rematch={rematch}
            hosted={match.seat === null && !status.problem}
          />
        ) : race && board ? (
          <Standings
            match={match}
            standings={standings}
            layout="tiles"
            picture={(each) => <FramedBoard view={view} match={boardOf(race, each)} small />}
          />
        ) : (
          <Standings
            match={match}
            standings={standings}
            layout="rows"
            picture={Mark && ((each) => <Mark players={match.players} seat={each} />)}
            label={royale ? togetherText.leaders : undefined}
            onFollow={follow}
          />
        )}
        {follow && <FollowSelect players={match.players} follows={match.follows} onFollow={follow} />}
        {!result && (
          <div class="match-footer">
            {inPlay && board && <Help view={help} match={board} />}
            {race && own?.out && (
              <Button
                quiet
                icon="eye"
                label={watchesAll ? togetherText.watchOwn : togetherText.watchAll}
                onClick={() => watchAll(!watchesAll)}
              />
            )}
            {royale && own?.out && <Skip match={match} link={link} />}
            {own?.out && !playedFor.value && (
              <LinkButton quiet label={text.together.findAnother} href={paths.together} />
            )}
            {!own && <CopyLink label={text.match.copyLink} path={paths.watch(match.id)} />}
          </div>
        )}
      </div>
    </div>
  );
}
