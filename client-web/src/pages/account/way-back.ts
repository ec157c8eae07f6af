// A page that sends its visitor to log in or make an account gets them back afterwards.
import { address, goTo } from "../../ui/navigation/router";

export const withNext = (path: string, next?: string | null) =>
  next ? `${path}?${new URLSearchParams({ next })}` : path;
const next = () => address.value.searchParams.get("next");

/** The account page at `path`, which leads back to the page that is open now. */
export const andBack = (path: string): string => withNext(path, address.value.pathname + address.value.search);

/** For a link from one account form to another. */
export const keepingWayBack = (path: string): string => withNext(path, next());

/** Undefined unless the address names one of this site's pages to go back to. */
export function wayBack(): string | undefined {
  const path = next();
  return path && /^\/[\w?]/.test(path) ? path : undefined;
}

export function goBack(): void {
  const path = wayBack();
  if (path) goTo(path, { replace: true });
}
