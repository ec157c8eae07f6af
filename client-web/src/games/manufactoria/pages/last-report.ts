import { currentPlayer } from "../../../net/current-player";
import { tabStore } from "../../../net/tab-store";
import type { Report } from "../../../protocol/games/manufactoria";

export interface CheckedCodes {
  player?: string;
  reports: Report[];
  /** The places among `reports` of those that have been submitted. */
  entered: number[];
}

export const lastReport = tabStore<CheckedCodes>("manufactoria.report");

export function keepReport(reports: Report[]): void {
  lastReport.set({ player: currentPlayer.value?.id, reports, entered: [] });
}

export function noteEntered(reports: Report[]): void {
  const last = lastReport.value;
  if (!last) return;
  const places = reports.map((report) => last.reports.indexOf(report)).filter((place) => place >= 0);
  lastReport.set({ ...last, entered: [...last.entered, ...places] });
}
