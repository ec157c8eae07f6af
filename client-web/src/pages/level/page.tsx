import type { Game, Levels } from "../../games/game";
import { measuresBy } from "../../games/measures";
import { matchTitle } from "../../games/variants";
import { api, queryOf } from "../../net/api";
import { currentPlayer } from "../../net/current-player";
import { useStandings } from "../../net/leaderboard";
import { useLoad } from "../../net/load";
import type { VariantInfo } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { Icon } from "../../ui/display/icon";
import { Failure, PendingPage } from "../../ui/display/states";
import { address, paths, usePageTitle } from "../../ui/navigation/router";
import { CataloguePanel } from "../catalogue/panel";
import { StandingsTable } from "../leaderboards/table";
import { NotFoundPage } from "../not-found";
import { Histogram } from "./histogram";
import { SolutionList } from "./solution-list";
import { figuresOf, orderedBy, type Solution, useSolutions } from "./solutions";
import { levelPageText as words } from "./text";
import "./level.css";

interface Props {
  game: Game;
  variant: string;
}

interface LevelProps extends Props {
  levels: Levels;
  info: VariantInfo;
}

function Heading({ game, variant, levels, info, solutions }: LevelProps & { solutions?: Solution[] }) {
  const described = levels.describe(info);
  const best = solutions?.[0];
  usePageTitle(matchTitle(game, described));
  return (
    <div class="level-heading">
      <div class="level-picture" aria-hidden="true">
        {levels.Picture && <levels.Picture info={info} />}
      </div>
      <div class="stack">
        <hgroup>
          <a href={paths.levels(game.id)}>{words.allLevels(game.name)}</a>
          <h1 dir="auto">{described.name}</h1>
          <p class="muted" dir="auto">
            {described.about}
          </p>
        </hgroup>
        {levels.Details && <levels.Details info={info} />}
        <p class="level-state" data-solved={info.solved}>
          {info.solved && <Icon name="tick" />}
          {best ? words.solvedIn(figuresOf(game, best.measures)) : info.solved ? words.solved : words.unsolved}
        </p>
        <div class="button-row">
          <LinkButton primary icon="play" label={text.nav.play} href={paths.play(game.id, variant)} />
          {best && levels.editorPathOf && (
            <LinkButton label={words.openBest} href={levels.editorPathOf(variant, best.code)} />
          )}
          {game.together && <LinkButton label={words.race} href={paths.newLobby(game.id, variant)} />}
          {levels.EditLink && <levels.EditLink variant={variant} />}
        </div>
        <CataloguePanel
          game={game.id}
          variant={variant}
          advice={levels.PublishAdvice && <levels.PublishAdvice variant={variant} />}
        />
      </div>
    </div>
  );
}

/** An address may name the measures of a code that was only checked. They are marked in place of the player's best. */
function Histograms({ game, variant, solutions }: Props & { solutions: Solution[] }) {
  const { searchParams } = useStore(address);
  return (
    <section class="card stack" aria-label={words.histograms}>
      <hgroup>
        <h2>{words.histograms}</h2>
        <p class="muted">{words.histogramsHint}</p>
      </hgroup>
      <div class="level-histograms">
        {game.measures.map((measure) => {
          const named = searchParams.get(measure.id)?.match(/^\d{1,12}$/)?.[0];
          const value = named ? Number(named) : orderedBy(game, solutions, measure.id)[0]?.measures[measure.id];
          const mark = named && words.thisCode;
          return (
            <Histogram key={measure.id} game={game.id} variant={variant} measure={measure} value={value} mark={mark} />
          );
        })}
      </div>
    </section>
  );
}

function Table({ game, variant, by }: Props & { by: string }) {
  return <StandingsTable loaded={useStandings(game.id, variant, { by })} measures={measuresBy(game, by)} stays />;
}

function Leaderboard({ game, variant }: Props) {
  const { searchParams } = useStore(address);
  const by = (game.measures.find(({ id }) => id === searchParams.get("by")) ?? game.measures[0]).id;
  const tabs = game.measures.map(({ id, label }) => ({
    name: label,
    href: paths.level(game.id, variant) + queryOf({ ...Object.fromEntries(searchParams), by: id }),
    current: id === by,
  }));
  return (
    <section class="card stack" aria-label={words.leaderboard}>
      <div class="title-row">
        <h2 id="leaderboard-title">{words.leaderboard}</h2>
        <PauseButton of="updates" />
      </div>
      <div data-keeps-scroll>
        <Tabs label={text.leaderboard.by} tabs={tabs} />
      </div>
      <Table key={by} game={game} variant={variant} by={by} />
      <a href={paths.leaderboard(game.id, variant, { by })}>{words.more}</a>
    </section>
  );
}

function Level(props: LevelProps) {
  const { value: solutions, problem } = useSolutions(props.game, props.variant);
  return (
    <div class="page level-page">
      <Heading {...props} solutions={solutions} />
      {problem && <Failure problem={problem} />}
      {solutions && <Histograms {...props} solutions={solutions} />}
      {solutions?.[0] && <SolutionList {...props} solutions={solutions} />}
      <Leaderboard {...props} />
    </div>
  );
}

export function LevelPage({ game, variant }: Props) {
  const player = useStore(currentPlayer)?.id;
  const { value, problem } = useLoad(() => Promise.all([game.loadLevels?.(), api.variant(game.id, variant)]), [player]);
  const [levels, info] = value ?? [];
  if (problem === "unknown_variant") return <NotFoundPage hint={text.problems.unknown_variant} />;
  if (!levels || !info) return <PendingPage problem={problem} />;
  return <Level key={player} game={game} variant={variant} levels={levels} info={info} />;
}
