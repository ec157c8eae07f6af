// A visit is one entry of the tab's history. What is kept with it is there again after Back, Forward or a reload.
import { useState } from "preact/hooks";

interface Visit {
  id: number;
  kept: Record<string, unknown>;
}

const newVisit = (): Visit => ({ id: Math.random(), kept: {} });

let visit: Visit = history.state?.kept ? history.state : newVisit();

export const visitId = (): number => visit.id;

export const keptWithVisit = <Value>(name: string) => visit.kept[name] as Value | undefined;

export function keepWithVisit(name: string, value: unknown): void {
  if (visit.kept[name] === value) return;
  visit = { ...visit, kept: { ...visit.kept, [name]: value } };
  history.replaceState(visit, "");
}

/** As `useState`, for a value that Back should bring back. */
export function useVisitState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(keptWithVisit<Value>(name) ?? initial);
  function keep(next: Value): void {
    keepWithVisit(name, next);
    setValue(next);
  }
  return [value, keep];
}

export function pushVisit(url: URL): void {
  visit = { ...newVisit(), kept: { hasPrevious: true } };
  history.pushState(visit, "", url);
}

/** Whether Back leads to another of our own pages. */
export const hasPreviousVisit = (): boolean => visit.kept.hasPrevious === true;

/** The visit goes on under another address. */
export function replaceAddress(url: URL): void {
  history.replaceState(visit, "", url);
}

/** After Back or Forward. An entry that the browser made itself, for a new fragment, goes on with the same visit. */
export function followHistory(samePage: boolean): void {
  if (history.state?.kept) visit = history.state;
  else if (!samePage) visit = newVisit();
}
