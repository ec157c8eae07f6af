import type { JoinMessage, QuickMessage, RematchMessage, StartMessage, WatchMessage } from "../protocol/client";
import type { Player } from "../protocol/common";
import type { ErrorMessage, FrameMessage, LobbyMessage, ReactionsMessage, ResultMessage } from "../protocol/server";
import type { Problem } from "./api";
import type { Clock } from "./clock";

export type MatchRequest = StartMessage | QuickMessage | RematchMessage | JoinMessage | WatchMessage;

export interface Input<Action> {
  n: number;
  action: Action;
  tick?: number;
  /** It waits for a late line, and is dropped if that turns out to be cut. */
  heldBack?: boolean;
}

/** An action of ours that the rules did not take. */
export interface Refusal<Action = unknown> extends Pick<ErrorMessage, "message" | "details"> {
  action: Action;
}

/** A match as its latest frame shows it. */
export interface Match<Setup = unknown, State = unknown, Action = unknown> {
  id: string;
  game: string;
  variant: string;
  setup: Setup;
  players: Player[];
  /** Null for a spectator. */
  seat: number | null;
  /** The seat that a spectator follows. */
  follows?: number;
  spectators: number;
  phase: FrameMessage["phase"];
  tick: number;
  state: State;
  /** Our inputs that this frame does not yet account for. */
  pending: Input<Action>[];
  clock: Pick<Clock, "now" | "stamp">;
}

/** It is still a lobby, with nothing on its board. */
export const isWaiting = ({ phase }: Match): boolean => phase === "waiting";

export const hasSeveralSeats = (match: Match): boolean => match.players.length > 1 || isWaiting(match);

export interface MatchStatus {
  /** The last match and result stay on show until the server has answered a new request. */
  connection: "asking" | "live" | "offline";
  /** The server's answer is late. The connection stays live for a moment, in case the server has only stalled. */
  late?: boolean;
  match?: Match;
  /** The latest of this match, if it was seen waiting. */
  lobby?: LobbyMessage;
  /** All its players as of the last `joined`, since a crowded lobby names only some. */
  roster?: Player[];
  /** All so far in this match. */
  reactions?: ReactionsMessage["counts"];
  result?: ResultMessage;
  problem?: Problem;
  /** It stays until the next action or request. */
  refusal?: Refusal;
}
