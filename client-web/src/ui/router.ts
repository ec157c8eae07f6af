import { useLayoutEffect } from "preact/hooks";
import type { Period } from "../net/api";
import { Store } from "../net/store";
import { text } from "../text";

export const address = new Store(new URL(location.href));

export const paths = {
  home: "/",
  play: (game: string, variant: string) => `/play/${game}/${variant}`,
  live: "/watch",
  watch: (match: string) => `/watch/${match}`,
  leaderboards: "/leaderboards",
  leaderboard: (game: string, variant: string, period: Period = "all") =>
    `/leaderboards/${game}/${variant}${period === "all" ? "" : `?period=${period}`}`,
  account: "/account",
  logIn: "/login",
};

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>("a[href^='/']") : null;
  const opensElsewhere = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || opensElsewhere || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  if (link.href !== location.href) history.pushState(null, "", link.href);
  address.set(new URL(location.href));
  scrollTo(0, 0);
}

/** Makes plain links to our own pages change the page without loading it again. */
export function startRouter(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", () => address.set(new URL(location.href)));
}

export function usePageTitle(page?: string): void {
  useLayoutEffect(() => {
    document.title = page ? text.pageTitle(page) : text.product;
  }, [page]);
}
