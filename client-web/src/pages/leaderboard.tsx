import type { Game, Variant } from "../games/game";
import { showMeasure } from "../games/measures";
import { games } from "../games/registry";
import { type Period, periods } from "../net/api";
import { type Standings, useStandings } from "../net/leaderboard";
import type { LeaderboardEntry } from "../protocol/http";
import { text } from "../text";
import { formatDate } from "../text/format";
import { GameArch } from "../ui/arch";
import { matchTitle } from "../ui/game-row";
import { Icon } from "../ui/icon";
import { Rank } from "../ui/rank";
import { paths, usePageTitle } from "../ui/router";
import { Awaited, Empty } from "../ui/states";
import { Tabs } from "../ui/tabs";
import "./leaderboard.css";

interface Choice {
  game: Game;
  variant: Variant;
  period: Period;
}

function Row({ game, entry, mine }: { game: Game; entry: LeaderboardEntry; mine: boolean }) {
  return (
    <tr aria-current={mine}>
      <td>
        <Rank entry={entry} />
      </td>
      <th scope="row">
        <bdi>{entry.player.name}</bdi> {mine && <span class="tag">{text.leaderboard.you}</span>}
      </th>
      {game.measures.map((measure, index) => (
        <td key={measure.id} class={index === 0 ? "number figure" : "number muted"}>
          {showMeasure(measure, entry.measures)}
        </td>
      ))}
      <td class="number muted date">{formatDate(entry.finished_at)}</td>
    </tr>
  );
}

function Table({ game, standings: { top, around, me } }: { game: Game; standings: Standings }) {
  const rows = (entries: LeaderboardEntry[]) =>
    entries.map((entry) => (
      <Row key={entry.match} game={game} entry={entry} mine={entry.player.id === me?.player.id} />
    ));
  return (
    <table class="standings" aria-labelledby="leaderboard-title">
      <thead>
        <tr>
          <th scope="col">{text.leaderboard.rank}</th>
          <th scope="col">{text.leaderboard.player}</th>
          {game.measures.map(({ id, label }) => (
            <th key={id} scope="col" class="number">
              {label}
            </th>
          ))}
          <th scope="col" class="number date">
            {text.leaderboard.date}
          </th>
        </tr>
      </thead>
      <tbody>{rows(top)}</tbody>
      {around.length > 0 && <tbody>{rows(around)}</tbody>}
    </table>
  );
}

function Leaderboard({ game, variant, period }: Choice) {
  const loaded = useStandings(game.id, variant.id, period);
  return (
    <Awaited loaded={loaded}>
      {(standings) =>
        standings.top.length === 0 ? (
          <Empty icon="cup" title={text.leaderboard.empty} hint={text.leaderboard.emptyHint} />
        ) : (
          <>
            <Table game={game} standings={standings} />
            {standings.me?.player.guest && (
              <p class="muted">
                {text.leaderboard.guestNote} <a href={paths.account}>{text.account.create}</a>
              </p>
            )}
            {standings.more && (
              <button type="button" class="button" onClick={loaded.showMore}>
                {text.leaderboard.more}
              </button>
            )}
          </>
        )
      }
    </Awaited>
  );
}

function Choices({ game, variant, period }: Choice) {
  const gameTabs = games.map(({ id, name, variants }) => ({
    name,
    href: paths.leaderboard(id, variants[0].id, period),
    current: id === game.id,
  }));
  const variantTabs = game.variants.map(({ id, name }) => ({
    name,
    href: paths.leaderboard(game.id, id, period),
    current: id === variant.id,
  }));
  const periodTabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.leaderboard(game.id, variant.id, id),
    current: id === period,
  }));
  return (
    <div class="leaderboard-choices">
      <Tabs label={text.leaderboard.game} tabs={gameTabs} />
      {variantTabs.length > 1 && <Tabs label={text.leaderboard.variant} tabs={variantTabs} />}
      <Tabs label={text.leaderboard.period} tabs={periodTabs} />
    </div>
  );
}

export function LeaderboardPage(choice: Choice) {
  const { game, variant, period } = choice;
  usePageTitle(text.leaderboard.heading);
  return (
    <div class="page">
      <h1>{text.leaderboard.heading}</h1>
      <Choices {...choice} />
      <section class="card stack">
        <div class="leaderboard-title">
          <GameArch game={game} />
          <hgroup>
            <h2 id="leaderboard-title">{matchTitle(game, variant.id)}</h2>
            <p class="muted">{period === "all" ? variant.about : text.leaderboard.periodNote}</p>
          </hgroup>
          <a class="button primary" href={paths.play(game.id, variant.id)}>
            <Icon name="play" />
            {text.nav.play}
          </a>
        </div>
        <Leaderboard key={paths.leaderboard(game.id, variant.id, period)} {...choice} />
      </section>
    </div>
  );
}
