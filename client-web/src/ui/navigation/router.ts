import { useLayoutEffect } from "preact/hooks";
import { type Period, queryOf } from "../../net/api";
import type { Ranking } from "../../net/leaderboard";
import { siteName } from "../../state/site";
import { Store } from "../../state/store";
import { restoreScroll, saveScroll, startScrollMemory } from "./scroll-memory";
import { followHistory, pushVisit, replaceAddress } from "./visit";

export const address = new Store(new URL(location.href));

/** What a lobby has if its address names no number. */
export const mostSeats = 8;
export const mostRoyaleSeats = 1000;

const unlessAll = (period?: Period) => (period === "all" ? undefined : period);

export const paths = {
  home: "/",
  play: (game: string, variant: string) => `/play/${game}/${encodeURIComponent(variant)}`,
  result: (game: string, variant: string, match: string) =>
    `/play/${game}/${encodeURIComponent(variant)}${queryOf({ result: match })}`,
  levels: (game: string, page?: string) => `/games/${game}${page ? `/${page}` : ""}`,
  level: (game: string, variant: string) => `/levels/${game}/${encodeURIComponent(variant)}`,
  live: "/watch",
  watch: (match: string) => `/watch/${match}`,
  leaderboards: "/leaderboards",
  leaderboard: (game: string, variant: string, { period, ...rest }: Ranking = {}) =>
    `/leaderboards/${game}/${encodeURIComponent(variant)}${queryOf({ period: unlessAll(period), ...rest })}`,
  ratings: (game: string, players?: Ranking["players"], group?: string) =>
    `/ratings/${game}${queryOf({ players, group })}`,
  standings: (game: string, players?: Ranking["players"], group?: string) =>
    `/standings/${game}${queryOf({ players, group })}`,
  tv: (period?: Period) => `/tv${queryOf({ period: unlessAll(period) })}`,
  ranking: "/ranking",
  daily: "/daily",
  together: "/together",
  quickMatch: (game: string) => `/together/${game}`,
  newLobby: (game: string, variant: string, seats = mostSeats, onlyHost = false) =>
    `/together/${game}/${encodeURIComponent(variant)}${queryOf({ seats, host: onlyHost ? "only" : undefined })}`,
  match: (match: string) => `/match/${match}`,
  typeCode: "/join",
  tournaments: "/tournaments",
  replay: (match: string) => `/replay/${match}`,
  player: (player: string) => `/players/${player}`,
  playerLive: (player: string) => `/players/${player}/live`,
  groups: "/groups",
  account: "/account",
  logIn: "/login",
};

/** Unlike `decodeURIComponent`, it never throws: a percent sign that begins no escape stands for itself. */
export const decodePart = (part: string): string =>
  new URLSearchParams(`part=${part.replace(/[&+]/g, encodeURIComponent)}`).get("part") ?? "";

/** With `replace`, the page that is left does not stay in the history. */
export function goTo(path: string, { replace = false, keepScroll = false } = {}): void {
  const url = new URL(path, location.href);
  saveScroll();
  if (replace) replaceAddress(url);
  else if (url.href !== location.href) pushVisit(url);
  address.set(url);
  if (!keepScroll) scrollTo(0, 0);
}

/** The link to one of our own pages that this click would open in this tab. */
export function linkToFollow(event: MouseEvent): HTMLAnchorElement | undefined {
  const link = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>("a[href^='/']") : null;
  const opensElsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  return !link || opensElsewhere || link.target || link.hasAttribute("download") ? undefined : link;
}

function followLink(event: MouseEvent): void {
  const link = linkToFollow(event);
  if (!link) return;
  event.preventDefault();
  goTo(link.href, { keepScroll: link.closest("[data-keeps-scroll]") !== null });
}

function onBackOrForward(): void {
  followHistory(location.pathname === address.value.pathname);
  address.set(new URL(location.href));
  restoreScroll();
}

/** Makes plain links to our own pages change the page without loading it again. */
export function startRouter(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", onBackOrForward);
  startScrollMemory();
}

export const pageTitle = new Store(siteName);

/** The titles of all that is shown. The newest holds, so a failure's gives way to its page's again. */
const titles = new Set<{ title: string }>();

function showTitle(): void {
  const newest = [...titles].at(-1);
  if (!newest) return;
  document.title = newest.title;
  pageTitle.set(newest.title);
}

export function usePageTitle(page?: string): void {
  useLayoutEffect(() => {
    const own = { title: page ? `${page} · ${siteName}` : siteName };
    titles.add(own);
    showTitle();
    return () => {
      titles.delete(own);
      showTitle();
    };
  }, [page]);
}
