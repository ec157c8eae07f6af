import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findGame, findVariant, games } from "../games/registry";
import { periods } from "../net/api";
import { useLoad } from "../net/load";
import { refreshPlayer } from "../net/player";
import { useStore } from "../net/store";
import { address } from "../ui/router";
import { AccountPage } from "./account/page";
import { Header, type Section } from "./header";
import { HomePage } from "./home";
import { LeaderboardPage } from "./leaderboard";
import { LevelsPage } from "./levels";
import { LivePage } from "./live";
import { PlayPage, WatchPage } from "./match/page";
import { NotFoundPage } from "./not-found";
import { Together } from "./together";

interface Route {
  section?: Section;
  page: ComponentChildren;
}

function segmentsOf(pathname: string): string[] {
  const segments = pathname.split("/").filter(Boolean);
  try {
    return segments.map(decodeURIComponent);
  } catch {
    return segments;
  }
}

function home({ href, searchParams }: URL): ComponentChildren {
  for (const game of games) {
    const name = game.pageForQuery?.(searchParams);
    if (name !== undefined) return <LevelsPage key={href} game={game} name={name} />;
  }
  return <HomePage />;
}

function route(url: URL): Route | undefined {
  const { pathname, searchParams } = url;
  const [name, first, second, ...rest] = segmentsOf(pathname);
  if (rest.length > 0) return undefined;
  const game = first ? findGame(first) : games[0];
  const named = second ?? game?.variants[0].id;
  // Only the server knows whether a level exists.
  const variant = game?.loadLevels ? named : game && findVariant(game, named)?.id;

  if (name === undefined) return { section: "play", page: home(url) };
  if (name === "games" && first && game?.loadLevels) {
    return { section: "play", page: <LevelsPage key={pathname} game={game} name={second ?? ""} /> };
  }
  if (name === "play" && first && game && variant) {
    return { section: "play", page: <PlayPage key={pathname} game={game} variant={variant} /> };
  }
  if (name === "together" || name === "match" || name === "join") {
    return { section: "together", page: <Together url={url} segments={segmentsOf(pathname)} /> };
  }
  if (name === "watch" && !second) {
    return { section: "watch", page: first ? <WatchPage key={first} id={first} /> : <LivePage /> };
  }
  if (name === "leaderboards" && game && variant) {
    const period = periods.find((known) => known === searchParams.get("period")) ?? "all";
    const by = game.ranksEachMeasure ? game.measures.find(({ id }) => id === searchParams.get("by"))?.id : undefined;
    return {
      section: "leaderboards",
      page: <LeaderboardPage game={game} variant={variant} ranking={{ period, by }} />,
    };
  }
  if ((name === "account" || name === "login") && !first) {
    return { section: "account", page: <AccountPage form={name === "login" ? "logIn" : "create"} /> };
  }
  return undefined;
}

export function App() {
  const url = useStore(address);
  const { section, page }: Route = route(url) ?? { page: <NotFoundPage /> };
  const main = useRef<HTMLElement>(null);
  const firstUrl = useRef(url);
  useLoad(refreshPlayer, []);

  // As after a real page load, the keyboard and a screen reader start from the new content.
  useLayoutEffect(() => {
    const arrived = url !== firstUrl.current && !main.current?.contains(document.activeElement);
    if (arrived) main.current?.focus({ preventScroll: true });
  }, [url]);

  return (
    <>
      <Header section={section} />
      <main id="content" ref={main} tabIndex={-1}>
        {page}
      </main>
    </>
  );
}
