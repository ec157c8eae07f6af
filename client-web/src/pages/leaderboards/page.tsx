import type { ComponentChildren } from "preact";
import type { Game, Measure } from "../../games/game";
import { measuresBy } from "../../games/measures";
import { games } from "../../games/registry";
import { matchTitle, useVariant } from "../../games/variants";
import { periods } from "../../net/api";
import { type Ranking, usePoints, useRatings, useStandings } from "../../net/leaderboard";
import { text } from "../../text";
import { formatNumber } from "../../text/format";
import { LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { GameArch } from "../../ui/display/arch";
import { Empty } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { GroupChoice } from "../groups/choice";
import { NotFoundPage } from "../not-found";
import { type Choice, PlayersChoice, VariantChoice } from "./choices";
import { StandingsTable } from "./table";
import { leaderboardsText } from "./text";
import "./page.css";

const ratingMeasures: Measure[] = [
  { id: "rating", label: leaderboardsText.rating, format: formatNumber },
  { id: "matches", label: leaderboardsText.matches, format: formatNumber },
];

const pointMeasures: Measure[] = [
  { id: "points", label: leaderboardsText.points, format: formatNumber },
  { id: "solved", label: leaderboardsText.solved, format: formatNumber },
];

const isRated = (game: Game): boolean => game.together !== undefined;

interface Shown extends Choice {
  /** A list of the whole game is shown, and no variant's results. */
  overall?: "standings" | "ratings";
}

/** The standings and the ratings stand beside the periods as further choices. */
function Choices({ overall, ...choice }: Shown) {
  const { game, variant, ranking } = choice;
  const { period, players, group, by = game.measures[0].id } = ranking;
  const gameTabs = games.map((other) => ({
    name: other.name,
    href:
      overall === "ratings" && isRated(other)
        ? paths.ratings(other.id, players, group)
        : other.hasStandings
          ? paths.standings(other.id, players, group)
          : paths.leaderboard(other.id, other.variants[0].id, { period, players, group }),
    current: other === game,
    picture: <GameArch game={other} />,
  }));
  const measureTabs = game.measures.map(({ id, label }) => ({
    name: label,
    href: paths.leaderboard(game.id, variant, { ...ranking, by: id }),
    current: id === by,
  }));
  const overallTab = (list: "standings" | "ratings", name: string) => ({
    name,
    href: paths[list](game.id, players, group),
    current: overall === list,
  });
  const periodTabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.leaderboard(game.id, variant, { ...ranking, period: id }),
    current: id === period,
  }));
  if (game.hasStandings) periodTabs.unshift(overallTab("standings", text.leaderboard.standings));
  if (isRated(game)) periodTabs.push(overallTab("ratings", leaderboardsText.rating));
  const among = (players: Ranking["players"], group?: string) =>
    overall
      ? paths[overall](game.id, players, group)
      : paths.leaderboard(game.id, variant, { ...ranking, players, group });
  return (
    <>
      <Tabs label={text.leaderboard.game} tabs={gameTabs} />
      <div class="leaderboard-choices">
        {!overall && <VariantChoice key={game.id} {...choice} />}
        <Tabs label={text.leaderboard.period} tabs={periodTabs} />
        {!overall && game.ranksEachMeasure && <Tabs label={text.leaderboard.by} tabs={measureTabs} />}
        <PlayersChoice players={players} href={(who) => among(who, group)} />
        <GroupChoice group={group} href={(chosen) => among(players, chosen)} />
      </div>
    </>
  );
}

interface FrameProps extends Shown {
  title: string;
  note?: string;
  children: ComponentChildren;
}

function Frame({ title, note, children, ...choice }: FrameProps) {
  const { game, variant, ranking, overall } = choice;
  const playPaths = { standings: paths.levels(game.id), ratings: paths.together };
  usePageTitle(text.match.title(title, text.result.leaderboard));
  return (
    <div class="page">
      <div class="title-row">
        <h1>{text.leaderboard.heading}</h1>
        <LinkButton quiet label={text.together.groups} href={paths.groups} />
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
          <LinkButton
            primary
            icon="play"
            label={text.nav.play}
            href={overall ? playPaths[overall] : paths.play(game.id, variant)}
          />
        </div>
        {children}
      </section>
      <LinkButton quiet label={text.result.rules} href={paths.ranking} />
    </div>
  );
}

function Results({ game, variant, ranking }: Choice) {
  return <StandingsTable loaded={useStandings(game.id, variant, ranking)} measures={measuresBy(game, ranking.by)} />;
}

function Ratings({ game, ranking }: Choice) {
  const whenEmpty = <Empty icon="cup" title={leaderboardsText.noRatings} hint={leaderboardsText.noRatingsHint} />;
  return <StandingsTable loaded={useRatings(game.id, ranking)} measures={ratingMeasures} whenEmpty={whenEmpty} />;
}

function Points({ game, ranking }: Choice) {
  const whenEmpty = <Empty icon="cup" title={leaderboardsText.noPoints} hint={leaderboardsText.noPointsHint} />;
  const loaded = usePoints(game.id, ranking);
  return <StandingsTable loaded={loaded} measures={pointMeasures} whenEmpty={whenEmpty} summed />;
}

export function LeaderboardPage(choice: Shown) {
  const { game, variant, ranking, overall } = choice;
  const { value: described, problem } = useVariant(game, variant);
  if (!described && problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  if (overall === "ratings" && !isRated(game)) return <NotFoundPage />;
  const key = paths.leaderboard(game.id, variant, ranking);
  if (overall === "standings") {
    return (
      <Frame
        {...choice}
        title={text.match.title(game.name, text.leaderboard.standings)}
        note={leaderboardsText.pointsNote}
      >
        <Points key={key} {...choice} />
      </Frame>
    );
  }
  if (overall === "ratings") {
    return (
      <Frame
        {...choice}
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
