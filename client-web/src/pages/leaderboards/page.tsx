import type { ComponentChildren } from "preact";
import type { Game, Measure } from "../../games/game";
import { measuresBy } from "../../games/measures";
import { games } from "../../games/registry";
import { matchTitle, useVariant } from "../../games/variants";
import { periods } from "../../net/api";
import { type Ranking, useRatings, useStandings } from "../../net/leaderboard";
import { text } from "../../text";
import { formatNumber } from "../../text/format";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { GameArch } from "../../ui/display/arch";
import { Icon } from "../../ui/display/icon";
import { Empty } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { NotFoundPage } from "../not-found";
import { type Choice, PlayersChoice, VariantChoice } from "./choices";
import { StandingsTable } from "./table";
import { leaderboardsText } from "./text";
import "./page.css";

const ratingMeasures: Measure[] = [
  { id: "rating", label: leaderboardsText.rating, format: formatNumber },
  { id: "matches", label: leaderboardsText.matches, format: formatNumber },
];

const isRated = (game: Game): boolean => game.together !== undefined;

/** The ratings stand beside the periods as one more choice. `rated` says that they are the one shown. */
function Choices({ rated, ...choice }: Choice & { rated?: boolean }) {
  const { game, variant, ranking } = choice;
  const { period, players, by = game.measures[0].id } = ranking;
  const gameTabs = games.map((other) => ({
    name: other.name,
    href:
      rated && isRated(other)
        ? paths.ratings(other.id, players)
        : paths.leaderboard(other.id, other.variants[0].id, { period, players }),
    current: other === game,
    picture: <GameArch game={other} />,
  }));
  const measureTabs = game.measures.map(({ id, label }) => ({
    name: label,
    href: paths.leaderboard(game.id, variant, { ...ranking, by: id }),
    current: id === by,
  }));
  const periodTabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.leaderboard(game.id, variant, { ...ranking, period: id }),
    current: id === period,
  }));
  const ratingTab = { name: leaderboardsText.rating, href: paths.ratings(game.id, players), current: Boolean(rated) };
  const forPlayers = (players: Ranking["players"]) =>
    rated ? paths.ratings(game.id, players) : paths.leaderboard(game.id, variant, { ...ranking, players });
  return (
    <>
      <Tabs label={text.leaderboard.game} tabs={gameTabs} />
      <div class="leaderboard-choices">
        {!rated && <VariantChoice key={game.id} {...choice} />}
        <Tabs label={text.leaderboard.period} tabs={isRated(game) ? [...periodTabs, ratingTab] : periodTabs} />
        {!rated && game.ranksEachMeasure && <Tabs label={text.leaderboard.by} tabs={measureTabs} />}
        <PlayersChoice players={players} href={forPlayers} />
      </div>
    </>
  );
}

interface FrameProps extends Choice {
  rated?: boolean;
  title: string;
  note?: string;
  children: ComponentChildren;
}

function Frame({ title, note, children, ...choice }: FrameProps) {
  const { game, variant, ranking, rated } = choice;
  usePageTitle(text.match.title(title, text.result.leaderboard));
  return (
    <div class="page">
      <div class="title-row">
        <h1>{text.leaderboard.heading}</h1>
        <PauseButton of="updates" />
      </div>
      <div class="leaderboard-filters">
        <Choices {...choice} />
      </div>
      <section class="card stack">
        <div class="leaderboard-title">
          <GameArch game={game} />
          <hgroup>
            <h2 id="leaderboard-title">{title}</h2>
            <p class="muted">{ranking.players === "bots" ? leaderboardsText.botsNote : note}</p>
          </hgroup>
          <a class="button primary" href={rated ? paths.together : paths.play(game.id, variant)}>
            <Icon name="play" />
            {text.nav.play}
          </a>
        </div>
        {children}
      </section>
      <a class="button quiet" href={paths.ranking}>
        {text.result.rules}
      </a>
    </div>
  );
}

function Results({ game, variant, ranking }: Choice) {
  return <StandingsTable loaded={useStandings(game.id, variant, ranking)} measures={measuresBy(game, ranking.by)} />;
}

function Ratings({ game, ranking }: Choice) {
  const whenEmpty = <Empty icon="cup" title={leaderboardsText.noRatings} hint={leaderboardsText.noRatingsHint} />;
  return (
    <StandingsTable loaded={useRatings(game.id, ranking.players)} measures={ratingMeasures} whenEmpty={whenEmpty} />
  );
}

/** A variant's results, or with `rated` the game's ratings. */
export function LeaderboardPage({ rated, ...choice }: Choice & { rated?: boolean }) {
  const { game, variant, ranking } = choice;
  const { value: described, problem } = useVariant(game, variant);
  if (!described && problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  if (rated && !isRated(game)) return <NotFoundPage />;
  const key = paths.leaderboard(game.id, variant, ranking);
  if (rated) {
    return (
      <Frame
        {...choice}
        rated
        title={text.match.title(game.name, leaderboardsText.rating)}
        note={leaderboardsText.ratingNote}
      >
        <Ratings key={key} {...choice} />
      </Frame>
    );
  }
  const note = ranking.period === "all" ? described?.about : text.leaderboard.periodNote;
  return (
    <Frame {...choice} title={matchTitle(game, described)} note={note}>
      <Results key={key} {...choice} />
    </Frame>
  );
}
