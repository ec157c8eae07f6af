import { currentPlayer, whenPlayerLeaves } from "../../../net/current-player";
import type { Report } from "../../../protocol/games/manufactoria";
import { recall, remember } from "../../../state/browser-storage";
import { Store } from "../../../state/store";

const key = "manufactoria.report";

export interface CheckedCodes {
  player?: string;
  reports: Report[];
  /** The places among `reports` of those that have been submitted. */
  entered: number[];
}

/** It lasts as long as this tab, so that Back and a reload return to it. */
export const lastReport = new Store(recall<CheckedCodes>(key, "sessionStorage"));
lastReport.subscribe(() => {
  // One that does not fit must not leave an older one in its place.
  if (!remember(key, lastReport.value, "sessionStorage")) remember(key, undefined, "sessionStorage");
});
whenPlayerLeaves(() => lastReport.set(undefined));

export function keepReport(reports: Report[]): void {
  lastReport.set({ player: currentPlayer.value?.id, reports, entered: [] });
}

export function noteEntered(reports: Report[]): void {
  const last = lastReport.value;
  if (!last) return;
  const places = reports.map((report) => last.reports.indexOf(report)).filter((place) => place >= 0);
  lastReport.set({ ...last, entered: [...last.entered, ...places] });
}
