import type { Game } from "../../games/game";
import { findGame } from "../../games/registry";
import { daily, findVariant, matchTitle } from "../../games/variants";
import { api } from "../../net/api";
import { type Ranking, useStandings } from "../../net/leaderboard";
import { useLoad } from "../../net/load";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { GameArch } from "../../ui/display/arch";
import { Empty, Failure, PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { GroupChoice } from "../groups/choice";
import { PlayersChoice } from "../leaderboards/choices";
import { StandingsTable } from "../leaderboards/table";
import { NotFoundPage } from "../not-found";
import { Countdown } from "./countdown";
import { dailyText } from "./text";
import { addDays, type Challenge, isDay, type Today, useToday } from "./today";
import "../leaderboards/page.css";
import "./daily.css";

function ChallengeCard({ game, challenge }: { game: Game; challenge: Challenge }) {
  const ownTry = challenge.try;
  const [status, action] = !ownTry
    ? [dailyText.fresh, dailyText.play]
    : ownTry.over
      ? [dailyText.spent, dailyText.result]
      : [dailyText.unfinished, dailyText.goOn];
  return (
    <li class="card challenge">
      <GameArch game={game} />
      <hgroup>
        <h2>{matchTitle(game, findVariant(game, challenge.variant))}</h2>
        <p class="muted">{status}</p>
      </hgroup>
      <LinkButton
        primary={!ownTry?.over}
        icon={ownTry?.over ? "tick" : "play"}
        label={action}
        href={paths.play(game.id, daily.id)}
        aria-label={dailyText.inGame(action, game.name)}
      />
    </li>
  );
}

function Results({ game, ranking, closed }: { game: Game; ranking: Ranking; closed: boolean }) {
  const loaded = useStandings(game.id, daily.id, ranking);
  const whenEmpty = closed ? <Empty icon="cup" title={dailyText.nobody} hint={dailyText.nobodyHint} /> : undefined;
  return <StandingsTable loaded={loaded} measures={game.measures} undated whenEmpty={whenEmpty} />;
}

interface Props {
  game: Game;
  ranking: Pick<Ranking, "day" | "players" | "group">;
}

function DayLeaderboard({ today, game, ranking }: Props & { today: Today }) {
  const { players, group } = ranking;
  const day = ranking.day && isDay(ranking.day) && ranking.day < today.day ? ranking.day : today.day;
  const closed = day !== today.day;
  const past = useLoad(async () => (closed ? api.daily(day) : undefined), [day, closed]).value;
  const challenges = [today, past].find((each) => each?.day === day)?.challenges;
  const variant = findVariant(game, challenges?.find((challenge) => challenge.game === game.id)?.variant);
  const href = (id: string, day: string, who: Ranking["players"], among = { group }) =>
    paths.leaderboard(id, daily.id, { day: day === today.day ? undefined : day, players: who, ...among });
  const tabs = today.challenges.map(({ game: id }) => ({
    name: findGame(id)?.name ?? id,
    href: href(id, day, players),
    current: id === game.id,
  }));
  const dayLink = (days: number, icon: "left" | "right", label: string) => (
    <LinkButton icon={icon} href={href(game.id, addDays(day, days), players)} aria-label={label} title={label} />
  );
  return (
    <section class="card stack">
      <div class="leaderboard-choices" data-keeps-scroll>
        <Tabs label={text.leaderboard.game} tabs={tabs} />
        <PlayersChoice players={players} href={(who) => href(game.id, day, who)} />
        <GroupChoice group={group} href={(group) => href(game.id, day, players, { group })} />
      </div>
      <div class="daily-day" data-keeps-scroll>
        {dayLink(-1, "left", dailyText.earlier)}
        <hgroup>
          <h2 id="leaderboard-title">
            {dailyText.day(day)}
            {variant && ` · ${variant.name}`}
          </h2>
          <a href={paths.ranking}>{text.result.rules}</a>
        </hgroup>
        {closed && dayLink(1, "right", dailyText.later)}
      </div>
      <Results
        key={`${game.id} ${day} ${players} ${group}`}
        game={game}
        ranking={{ day, players, group }}
        closed={closed}
      />
    </section>
  );
}

/** Today's challenges, above one game's leaderboard of any day. */
export function DailyPage(props: Props) {
  const { value: today, problem } = useToday();
  usePageTitle(dailyText.heading);
  if (!today) return <PendingPage problem={problem} />;
  if (today.challenges.every(({ game }) => game !== props.game.id)) return <NotFoundPage hint={dailyText.none} />;
  return (
    <div class="page">
      {problem && <Failure problem={problem} />}
      <div class="daily-title">
        <hgroup>
          <h1>{dailyText.heading}</h1>
          <p class="daily-date">{dailyText.today(today.day)}</p>
          <p class="muted">{dailyText.lead}</p>
        </hgroup>
        <Countdown today={today} />
        <PauseButton of="updates" />
      </div>
      <ul class="challenges">
        {today.challenges.map((challenge) => {
          const game = findGame(challenge.game);
          return game && <ChallengeCard key={game.id} game={game} challenge={challenge} />;
        })}
      </ul>
      <DayLeaderboard today={today} {...props} />
    </div>
  );
}
