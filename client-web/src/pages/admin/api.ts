import { queryOf, request } from "../../net/api";
import { postFile, type Upload } from "../../net/upload";
import type { Player } from "../../protocol/common";
import type {
  AdminLogBody,
  AdminPlayer,
  AdminResult,
  HealthBody,
  InstalledBody,
  LoginLinkBody,
  PlayingBody,
  ReportsBody,
  TimingBody,
} from "../../protocol/http";

export type ManagedPlayer = Player & AdminPlayer;
export type PlayerAct = "ban" | "unban" | "promote" | "demote" | "unlock-name";
export type Only = "admins" | "banned";

type PlayerBody = { player: ManagedPlayer };

const playerPath = (id: string) => `/admin/players/${encodeURIComponent(id)}`;
const resultPath = (match: string) => `/admin/results/${encodeURIComponent(match)}`;

export const adminApi = {
  health: () => request<HealthBody>("GET", "/admin/health"),
  playing: () => request<PlayingBody>("GET", "/admin/playing"),
  players: (q: string, only?: Only) =>
    request<{ players: ManagedPlayer[]; more: boolean }>("GET", `/admin/players${queryOf({ q, only })}`),
  player: (id: string) => request<PlayerBody>("GET", playerPath(id)),
  act: (id: string, act: PlayerAct) => request<PlayerBody>("POST", `${playerPath(id)}/${act}`),
  rename: (id: string, name: string) => request<PlayerBody>("PUT", `${playerPath(id)}/name`, { name }),
  loginLink: (id: string) => request<LoginLinkBody>("POST", `${playerPath(id)}/login-link`),
  result: (match: string) => request<AdminResult>("GET", resultPath(match)),
  timing: (match: string, seat: number) => request<TimingBody>("GET", `${resultPath(match)}/timing?seat=${seat}`),
  strike: (match: string) => request<AdminResult>("POST", `${resultPath(match)}/strike`),
  reports: (limit?: number) => request<ReportsBody>("GET", `/admin/reports${queryOf({ limit })}`),
  decide: (report: string, decision: string) =>
    request<void>("POST", `/admin/reports/${report}/decision`, { decision }),
  install: (file: Blob, options: object, upload: Upload) =>
    postFile<InstalledBody>(`/admin/sokoban/collections${queryOf(options)}`, file, upload),
  remove: (id: string) => request<void>("DELETE", `/admin/sokoban/collections/${encodeURIComponent(id)}`),
  log: (player?: string, cursor?: string) => request<AdminLogBody>("GET", `/admin/log${queryOf({ player, cursor })}`),
};
