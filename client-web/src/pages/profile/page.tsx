import type { ComponentChildren } from "preact";
import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import type { PlayedMatch, ProfileBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { formatDate, formatNumber } from "../../text/format";
import { labelledName } from "../../text/names";
import { LinkButton } from "../../ui/controls/button";
import { CopyLink } from "../../ui/controls/copy-link";
import { Avatar } from "../../ui/display/avatar";
import { GameRow } from "../../ui/display/game-row";
import { PlayerName } from "../../ui/display/player-name";
import { PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { LookButton } from "../look/button";
import { NotFoundPage } from "../not-found";
import { namesToReport, ReportButton } from "../reports/button";
import { stakesText } from "../stakes/text";
import { PlaceRow } from "../tournaments/places-won";
import { tournamentText } from "../tournaments/text";
import { Bots } from "./bots";
import { BestRow, MatchRow } from "./match-row";
import { profileText } from "./text";
import "./profile.css";

interface ListProps<Item> {
  title: string;
  items: Item[];
  whenNone?: string;
  children(item: Item, game: Game): ComponentChildren;
}

function List<Item extends { game: string }>({ title, items, whenNone, children: row }: ListProps<Item>) {
  return (
    <section class="card profile-list" aria-label={title}>
      <h2>{title}</h2>
      {items.length === 0 && <p class="muted">{whenNone}</p>}
      <ul class="game-rows">
        {items.map((item) => {
          const game = findGame(item.game);
          return game && row(item, game);
        })}
      </ul>
    </section>
  );
}

function describe({ seats, rank, unranked, finished_at }: PlayedMatch): string {
  const parts = [formatDate(finished_at)];
  if (seats > 1) parts.push(profileText.place(rank, seats));
  if (unranked) parts.push(profileText.unranked);
  return parts.join(" · ");
}

const playedRow = (played: PlayedMatch, game: Game) => (
  <MatchRow
    key={played.match}
    game={game}
    played={played}
    detail={describe(played)}
    note={played.unranked && text.result.why[played.unranked]}
  />
);

function Heading({ profile: { player, owner, created_at }, mine }: { profile: ProfileBody; mine: boolean }) {
  return (
    <div class="profile-heading">
      <Avatar player={player} />
      <hgroup>
        <h1>
          <PlayerName player={player} />
        </h1>
        <p class="muted">
          {profileText.since(created_at)} {player.house && profileText.house} {player.guest && profileText.guest}{" "}
          {owner && (
            <>
              {profileText.ownedBy}{" "}
              <a href={paths.player(owner.id)}>
                <bdi>{owner.name}</bdi>
              </a>
            </>
          )}
        </p>
      </hgroup>
      {mine && <LookButton />}
      {mine && (
        <LinkButton icon="key" label={player.guest ? text.account.create : text.account.heading} href={paths.account} />
      )}
    </div>
  );
}

function Profile({ profile }: { profile: ProfileBody }) {
  const { player, bests, places = [], standings = [], ratings, recent, withdrawn, progress } = profile;
  const me = useStore(currentPlayer);
  const mine = me?.id === player.id;
  usePageTitle(labelledName(player));
  return (
    <>
      <Heading profile={mine ? { ...profile, player: me } : profile} mine={mine} />
      <div class="profile-live">
        <LinkButton icon="eye" label={stakesText.watchLive} href={paths.playerLive(player.id)} />
        <CopyLink label={stakesText.copyLive} path={paths.playerLive(player.id)} />
        <ReportButton things={namesToReport([player])} />
      </div>
      <div class="profile-columns">
        <div class="stack">
          {places.length > 0 && (
            <List title={tournamentText.places.heading} items={places}>
              {(won, game) => <PlaceRow key={won.ends_at} game={game} won={won} />}
            </List>
          )}
          {standings.length > 0 && (
            <List title={text.leaderboard.standings} items={standings}>
              {({ points, solved, rank }, game) => (
                <GameRow
                  key={game.id}
                  game={game}
                  href={paths.standings(game.id, player.bot && "bots")}
                  title={game.name}
                  detail={profileText.placed(rank, solved)}
                  figure={{ value: formatNumber(points), unit: profileText.points }}
                />
              )}
            </List>
          )}
          <List title={profileText.bests} items={bests} whenNone={text.account.noBests}>
            {(best, game) => <BestRow key={best.match} game={game} best={best} />}
          </List>
          <List title={profileText.ratings} items={ratings} whenNone={profileText.noRatings}>
            {({ rating, rank, matches, provisional }, game) => (
              <GameRow
                key={game.id}
                game={game}
                href={paths.ratings(game.id, player.bot && "bots")}
                title={game.name}
                detail={profileText.rated(rank, matches) + (provisional ? ` · ${profileText.provisional}` : "")}
                figure={{ value: formatNumber(rating), unit: profileText.rating }}
              />
            )}
          </List>
          <List title={profileText.progress} items={progress}>
            {({ solved, levels }, game) => (
              <GameRow
                key={game.id}
                game={game}
                href={paths.levels(game.id)}
                title={game.name}
                detail={
                  <>
                    {profileText.solved(solved, levels)}
                    <progress value={solved} max={levels} aria-hidden="true" />
                  </>
                }
              />
            )}
          </List>
        </div>
        <div class="stack">
          {mine && !player.guest && !player.bot && <Bots />}
          <List title={profileText.recent} items={recent} whenNone={profileText.noRecent}>
            {playedRow}
          </List>
          {withdrawn && (
            <List title={profileText.withdrawn} items={withdrawn}>
              {playedRow}
            </List>
          )}
          {(withdrawn || recent.some(({ unranked }) => unranked)) && (
            <LinkButton quiet label={text.result.rules} href={paths.ranking} />
          )}
        </div>
      </div>
    </>
  );
}

export function ProfilePage({ id }: { id: string }) {
  const loaded = useLoad(() => api.profile(id), []);
  if (loaded.problem === "unknown_player") return <NotFoundPage hint={text.problems.unknown_player} />;
  if (!loaded.value) return <PendingPage problem={loaded.problem} />;
  return (
    <div class="page profile">
      <Profile profile={loaded.value} />
    </div>
  );
}
