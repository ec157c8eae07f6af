import type { ComponentChildren, FunctionComponent } from "preact";
import { findGame, games } from "../games/registry";
import { findVariant, hasPicker, isDaily } from "../games/variants";
import { periods } from "../net/api";
import { useLoad } from "../net/load";
import { PendingPage } from "../ui/display/states";
import { withRestOfSite } from "../ui/navigation/rest-of-site";
import { decodePart } from "../ui/navigation/router";
import { loadAccountPage } from "./account/load";
import type { Section } from "./header";
import { HomePage } from "./home";
import { LevelsPage } from "./levels";
import { PlayPage } from "./match/play";
import { NotFoundPage } from "./not-found";

/** A page whose code is fetched when it is first shown, which keeps the first visit small. */
function pageOnDemand<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  let Page: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const { problem } = useLoad(async () => {
      Page ??= await load();
    }, []);
    if (Page) return <Page {...props} />;
    return <PendingPage problem={problem} />;
  };
}

/** The same, with the styles and text that a first visit leaves out. */
function lazyPage<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return pageOnDemand(() => withRestOfSite(load));
}

const AccountPage = pageOnDemand(loadAccountPage);
const AdminPage = lazyPage(async () => (await import("./admin/page")).AdminPage);
const FirstAdminPage = lazyPage(async () => (await import("./links/first-admin")).FirstAdminPage);
const LoginLinkPage = lazyPage(async () => (await import("./links/login-link")).LoginLinkPage);
const AfterWarning = lazyPage(async () => (await import("./shown/warning")).AfterWarning);
const DailyPage = lazyPage(async () => (await import("./daily/page")).DailyPage);
const DailyPlayPage = lazyPage(async () => (await import("./daily/play")).DailyPlayPage);
const GroupPages = lazyPage(async () => (await import("./groups/pages")).GroupPages);
const LeaderboardPage = lazyPage(async () => (await import("./leaderboards/page")).LeaderboardPage);
const LevelPage = lazyPage(async () => (await import("./level/page")).LevelPage);
const PlayerLivePage = lazyPage(async () => (await import("./watch/player")).PlayerLivePage);
const ProfilePage = lazyPage(async () => (await import("./profile/page")).ProfilePage);
const RankingPage = lazyPage(async () => (await import("./ranking/page")).RankingPage);
const ReplayPage = lazyPage(async () => (await import("./replay/page")).ReplayPage);
const SignOnPage = lazyPage(async () => (await import("./sign-on/page")).SignOnPage);
const TogetherPages = lazyPage(async () => (await import("./together/pages")).TogetherPages);
const TournamentPages = lazyPage(async () => (await import("./tournaments/pages")).TournamentPages);
const InTournament = lazyPage(async () => (await import("./tournaments/in-tournament")).InTournament);
const TvPage = lazyPage(async () => (await import("./tv/page")).TvPage);
const WatchPage = lazyPage(async () => (await import("./watch/page")).WatchPage);
const LiveGridPage = lazyPage(async () => (await import("./watch/live-grid")).LiveGridPage);
const InvitePage = lazyPage(async () => (await import("./door/page")).InvitePage);
export const InvitationNeededPage = lazyPage(async () => (await import("./door/page")).InvitationNeededPage);
export const WatchOnly = lazyPage(async () => (await import("./door/watch-only")).WatchOnly);

const loadSettings = () => withRestOfSite(() => import("./account/settings"));

interface Route {
  section?: Section;
  page: ComponentChildren;
}

function home({ href, searchParams }: URL): ComponentChildren {
  for (const game of games) {
    const name = game.pageForQuery?.(searchParams);
    if (name !== undefined) return <LevelsPage key={href} game={game} name={name} />;
  }
  return <HomePage />;
}

function findRoute(url: URL): Route | undefined {
  const { pathname, searchParams } = url;
  const segments = pathname.split("/").filter(Boolean).map(decodePart);
  const [name, first, second, ...rest] = segments;
  if (rest.length > 0) return undefined;
  const game = first ? findGame(first) : games[0];
  const named = second ?? game?.variants[0].id;
  // Only the server knows whether a level exists.
  const variant = game?.loadLevels ? named : game && findVariant(game, named)?.id;
  const period = periods.find((known) => known === searchParams.get("period")) ?? "all";
  const players = searchParams.get("players") === "bots" ? "bots" : undefined;
  const group = searchParams.get("group") ?? undefined;

  if (name === undefined) return { section: "play", page: home(url) };
  if (name === "games" && first && game && hasPicker(game)) {
    return { section: "play", page: <LevelsPage key={pathname} game={game} name={second ?? ""} /> };
  }
  if (name === "levels" && second && game?.spoilers) {
    return { section: "play", page: <LevelPage key={pathname} game={game} variant={second} /> };
  }
  if (name === "play" && game && isDaily(second)) {
    return { section: "daily", page: <DailyPlayPage key={pathname} game={game} /> };
  }
  if (game && ((name === "daily" && !first) || (name === "leaderboards" && isDaily(second)))) {
    const day = searchParams.get("day") ?? undefined;
    return { section: "daily", page: <DailyPage game={game} ranking={{ day, players, group }} /> };
  }
  if (name === "play" && first && game && variant) {
    const page = <PlayPage key={pathname} game={game} variant={variant} InTournament={InTournament} />;
    const machine = searchParams.get("machine");
    if (!machine) return { section: "play", page };
    const way = searchParams.has("unfinished") ? "watch" : "replay";
    return {
      section: "play",
      page: (
        <AfterWarning key={machine} match={machine} way={way}>
          {page}
        </AfterWarning>
      ),
    };
  }
  if (name === "tournaments" || name === "t") {
    return { section: "together", page: <TournamentPages url={url} segments={segments} /> };
  }
  if (name === "together" || name === "match" || name === "join") {
    return { section: "together", page: <TogetherPages url={url} segments={segments} /> };
  }
  if (name === "watch" && !second) {
    return { section: "watch", page: first ? <WatchPage key={first} id={first} /> : <LiveGridPage /> };
  }
  if ((name === "standings" || name === "leaderboards") && game?.hasStandings && variant && !second) {
    return {
      section: "leaderboards",
      page: <LeaderboardPage game={game} variant={variant} ranking={{ players, group }} overall="standings" />,
    };
  }
  if (name === "leaderboards" && game && variant) {
    const by = game.ranksEachMeasure ? game.measures.find(({ id }) => id === searchParams.get("by"))?.id : undefined;
    return {
      section: "leaderboards",
      page: <LeaderboardPage game={game} variant={variant} ranking={{ period, by, players, group }} />,
    };
  }
  if (name === "ratings" && game && variant && !second) {
    return {
      section: "leaderboards",
      page: <LeaderboardPage game={game} variant={variant} ranking={{ players, group }} overall="ratings" />,
    };
  }
  if (name === "invite" && first && !second)
    return { section: "account", page: <InvitePage key={first} code={first} /> };
  if (name === "admin") return { page: <AdminPage section={first} item={second} /> };
  if ((name === "first-admin" || name === "login-link") && !first) {
    const LinkPage = name === "first-admin" ? FirstAdminPage : LoginLinkPage;
    return { section: "account", page: <LinkPage key={url.hash} link={url.hash.slice(1)} /> };
  }
  if (name === "groups" || name === "g" || name === "card") {
    return { section: name === "card" ? "account" : "together", page: <GroupPages url={url} segments={segments} /> };
  }
  if (name === "ranking" && !first) return { section: "leaderboards", page: <RankingPage /> };
  if (name === "tv" && !first) return { page: <TvPage period={period} /> };
  if (name === "replay" && first && !second) return { section: "watch", page: <ReplayPage key={first} id={first} /> };
  if (name === "players" && first && second === "live") {
    return { section: "watch", page: <PlayerLivePage key={first} id={first} /> };
  }
  if (name === "players" && first && !second) return { page: <ProfilePage key={first} id={first} /> };
  if (name === "login" && first === "sign-on") return { section: "account", page: <SignOnPage /> };
  if ((name === "account" || name === "login") && !first) {
    return {
      section: "account",
      page: <AccountPage form={name === "login" ? "logIn" : "create"} loadSettings={loadSettings} />,
    };
  }
  return undefined;
}

export const route = (url: URL): Route => findRoute(url) ?? { page: <NotFoundPage /> };
