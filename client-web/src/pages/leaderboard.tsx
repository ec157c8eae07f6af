import type { Game, Measure } from "../games/game";
import { measuresBy, showMeasure } from "../games/measures";
import { games } from "../games/registry";
import { listVariants, matchTitle, useVariant } from "../games/variants";
import { periods } from "../net/api";
import { type Ranking, type Standings, useStandings } from "../net/leaderboard";
import { useLoad } from "../net/load";
import type { LeaderboardEntry } from "../protocol/http";
import { text } from "../text";
import { formatDate } from "../text/format";
import { GameArch } from "../ui/arch";
import { Icon } from "../ui/icon";
import { Rank } from "../ui/rank";
import { goTo, paths, usePageTitle } from "../ui/router";
import { Awaited, Empty } from "../ui/states";
import { Tabs } from "../ui/tabs";
import { VariantSelect } from "../ui/variant-select";
import { NotFoundPage } from "./not-found";
import "./leaderboard.css";

const mostTabs = 4;

interface Choice {
  game: Game;
  variant: string;
  ranking: Ranking;
}

function Row({ measures, entry, mine }: { measures: Measure[]; entry: LeaderboardEntry; mine: boolean }) {
  return (
    <tr aria-current={mine}>
      <td>
        <Rank entry={entry} />
      </td>
      <th scope="row">
        <bdi>{entry.player.name}</bdi> {mine && <span class="tag">{text.leaderboard.you}</span>}
      </th>
      {measures.map((measure, index) => (
        <td key={measure.id} class={index === 0 ? "number figure" : "number muted"}>
          {showMeasure(measure, entry.measures)}
        </td>
      ))}
      <td class="number muted date">{formatDate(entry.finished_at)}</td>
    </tr>
  );
}

function Table({ measures, standings: { top, around, me } }: { measures: Measure[]; standings: Standings }) {
  const rows = (entries: LeaderboardEntry[]) =>
    entries.map((entry) => (
      <Row key={entry.match} measures={measures} entry={entry} mine={entry.player.id === me?.player.id} />
    ));
  return (
    <table class="standings" aria-labelledby="leaderboard-title">
      <thead>
        <tr>
          <th scope="col">{text.leaderboard.rank}</th>
          <th scope="col">{text.leaderboard.player}</th>
          {measures.map(({ id, label }) => (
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

function Leaderboard({ game, variant, ranking }: Choice) {
  const loaded = useStandings(game.id, variant, ranking);
  return (
    <Awaited loaded={loaded}>
      {(standings) =>
        standings.top.length === 0 ? (
          <Empty icon="cup" title={text.leaderboard.empty} hint={text.leaderboard.emptyHint} />
        ) : (
          <>
            <Table measures={measuresBy(game, ranking.by)} standings={standings} />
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

function VariantChoice({ game, variant, ranking }: Choice) {
  const listed = useLoad(() => listVariants(game), []).value ?? game.variants;
  const current = useVariant(game, variant).value;
  const variants = current && !listed.some(({ id }) => id === variant) ? [current, ...listed] : listed;
  const label = text.leaderboard.variant;
  const href = (id: string) => paths.leaderboard(game.id, id, ranking);
  if (game.loadLevels || variants.length > mostTabs) {
    return <VariantSelect label={label} variants={variants} current={variant} onChoose={(id) => goTo(href(id))} />;
  }
  const tabs = variants.map(({ id, name }) => ({ name, href: href(id), current: id === variant }));
  return tabs.length > 1 ? <Tabs label={label} tabs={tabs} /> : null;
}

function Choices(choice: Choice) {
  const { game, variant, ranking } = choice;
  const { period, by = game.measures[0].id } = ranking;
  const gameTabs = games.map(({ id, name, variants }) => ({
    name,
    href: paths.leaderboard(id, variants[0].id, { period }),
    current: id === game.id,
  }));
  const measureTabs = game.measures.map(({ id, label }) => ({
    name: label,
    href: paths.leaderboard(game.id, variant, { period, by: id }),
    current: id === by,
  }));
  const periodTabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.leaderboard(game.id, variant, { ...ranking, period: id }),
    current: id === period,
  }));
  return (
    <div class="leaderboard-choices">
      <Tabs label={text.leaderboard.game} tabs={gameTabs} />
      <VariantChoice key={game.id} {...choice} />
      {game.ranksEachMeasure && <Tabs label={text.leaderboard.by} tabs={measureTabs} />}
      <Tabs label={text.leaderboard.period} tabs={periodTabs} />
    </div>
  );
}

export function LeaderboardPage(choice: Choice) {
  const { game, variant, ranking } = choice;
  const { value: described, problem } = useVariant(game, variant);
  usePageTitle(text.leaderboard.heading);
  if (!described && problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  return (
    <div class="page">
      <h1>{text.leaderboard.heading}</h1>
      <Choices {...choice} />
      <section class="card stack">
        <div class="leaderboard-title">
          <GameArch game={game} />
          <hgroup>
            <h2 id="leaderboard-title">{matchTitle(game, described)}</h2>
            <p class="muted">{ranking.period === "all" ? described?.about : text.leaderboard.periodNote}</p>
          </hgroup>
          <a class="button primary" href={paths.play(game.id, variant)}>
            <Icon name="play" />
            {text.nav.play}
          </a>
        </div>
        <Leaderboard key={paths.leaderboard(game.id, variant, ranking)} {...choice} />
      </section>
    </div>
  );
}
