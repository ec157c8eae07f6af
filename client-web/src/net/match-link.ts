import { useLayoutEffect, useMemo } from "preact/hooks";
import type {
  ErrorMessage,
  FrameMessage,
  JoinedMessage,
  LobbyMessage,
  ResultMessage,
  ServerMessage,
} from "../protocol/server";
import { Store, useStore } from "../state/store";
import { tellApart } from "../text/names";
import type { Problem } from "./api";
import { Clock } from "./clock";
import { InputSender } from "./input-sender";
import { hasSeveralSeats, type Input, isWaiting, type Match, type MatchRequest, type MatchStatus } from "./match";
import { currentPlayer } from "./player";
import type { LineState } from "./silence-watch";
import { type SocketListener, socket } from "./socket";

type Order =
  | { type: "begin" | "leave" }
  | { type: "add_bots"; count?: number }
  | { type: "remove"; seat: number; player: string }
  | { type: "lock"; locked: boolean };

/** Whether `joined` can be the answer to a request that names no match to be in. */
function answers(joined: JoinedMessage, request: MatchRequest): boolean {
  if (request.type === "rematch") return joined.match !== request.match;
  if (joined.seat === null && !(request.type === "start" && request.host_plays === false)) return false;
  if (request.type === "quick") return joined.game === request.game;
  if (request.type !== "start") return false;
  return joined.game === request.game && joined.variant === (request.daily ? "daily" : request.variant);
}

/** The matches that this tab has walked out of. The server lists them as the player's for a moment longer. */
export const leftMatches = new Set<string>();

/** Keeps the page in one match, as a player or a spectator, across lost connections. */
export class MatchLink implements SocketListener {
  readonly status = new Store<MatchStatus>({ connection: "asking" });
  private readonly clock = new Clock();
  private readonly inputs = new InputSender();
  private joined?: JoinedMessage;
  /** Set while the connection is fine, but the match is on another server that is out of reach. */
  private askAgain?: number;
  /** The connection is open, but does not answer. */
  private cutOff = false;
  /** How far `request` has come on this connection. */
  private progress: "unsent" | "sent" | "answered" = "unsent";
  /** Unlike a move, it is still meant after a lost connection, so each new one sends it again. */
  private resignation?: { match: string; sent: boolean };
  /** Why the seat was lost. It still holds when a passing problem is over. */
  private unseatedBy?: Problem;

  /** `request` is always what a new connection must send to be where this one was. */
  constructor(private request: MatchRequest) {}

  /** Goes to another match, or to another place in this one. */
  ask(request: MatchRequest): void {
    const { match, connection, late } = this.status.value;
    this.request = request;
    this.progress = "unsent";
    this.unseatedBy = this.resignation = undefined;
    this.update({ problem: undefined, refusal: undefined, match: match && { ...match, pending: [] } });
    // A silent line may yet deliver it, after the next connection has sent it too. So it waits for one that answers.
    if (late) this.lineChanged("cut");
    else if (connection !== "offline" || this.askAgain !== undefined) this.opened();
  }

  /** Starts a solo match in place of this one, and of no other that the player has. */
  startOver({ game, variant }: Pick<Match, "game" | "variant">): void {
    const { match, result, problem } = this.status.value;
    // A second press before the answer would only leave a match unplayed.
    if (this.request.type === "start" && !problem) return;
    this.ask({ type: "start", game, variant, replaces: match?.id ?? result?.match ?? "" });
  }

  /** Does nothing unless seated and connected, so that no move is made blind. */
  send(action: unknown, tick?: number): void {
    const { match, connection, late } = this.status.value;
    if (!match || match.seat === null || connection !== "live") return;
    const pending = [...match.pending, this.inputs.send(match.id, { action, tick, heldBack: late })];
    this.update({ match: { ...match, pending }, refusal: undefined, problem: this.lastingProblem });
    if (this.inputs.holdsTooMany) this.lineChanged("cut");
  }

  resign(): void {
    if (this.id) this.resignation ??= { match: this.id, sent: false };
    this.sendResignation();
  }

  /** For a spectator. Without a seat, it is the spectators' own view again. */
  follow(seat?: number): void {
    if (this.id) this.ask({ type: "watch", match: this.id, seat });
  }

  command(order: Order): void {
    this.update({ problem: undefined });
    if (this.id) socket.send({ ...order, match: this.id });
  }

  /** The server goes by `player`, since seats shift as others leave. */
  remove(seat: number, player: string): void {
    this.command({ type: "remove", seat, player });
    this.update({ roster: this.status.value.roster?.filter(({ id }) => id !== player) });
  }

  askForRoster(): void {
    this.ask(this.request);
  }

  /** Gives up the seat for good. In a running match of several seats, that is last place. */
  walkOut(): void {
    if (this.id && this.status.value.connection === "live") leftMatches.add(this.id);
    this.command({ type: "leave" });
  }

  /** For when the page is left. It frees a seat in a lobby, and keeps any other, as a reload would. */
  leave(): void {
    this.stopAskingAgain();
    if (this.finished) return;
    const { match, connection } = this.status.value;
    const harmless = match && connection === "live" && (isWaiting(match) || !hasSeveralSeats(match));
    if (harmless && isWaiting(match) && match.seat !== null) leftMatches.add(match.id);
    // Closing the connection costs no place, and also leaves a match whose id we have not yet been told.
    if (this.id && (harmless || this.request.type === "watch"))
      socket.send({ type: "leave", match: this.id, lobby: true });
    else socket.reopen();
  }

  opened(): void {
    this.dropHeldBack();
    this.cutOff = false;
    this.stopAskingAgain();
    this.joined = undefined;
    this.progress = this.finished ? "answered" : "sent";
    if (this.resignation) this.resignation.sent = false;
    this.update({ connection: this.finished ? "live" : "asking" });
    if (!this.finished) socket.send(this.request);
  }

  lost(): void {
    this.dropHeldBack();
    this.cutOff = false;
    this.stopAskingAgain();
    // These say why this connection ends, and nothing about the next.
    const { problem } = this.status.value;
    const passing = problem === "stopping" || problem === "rate_limited" || problem === "too_slow";
    this.update({ connection: "offline", problem: passing ? this.unseatedBy : problem });
  }

  lineChanged(state: LineState): void {
    if (state === "answering" && this.progress === "unsent") {
      this.opened();
      return;
    }
    this.cutOff = state === "cut";
    if (this.cutOff) this.dropHeldBack();
    this.sendHeldBack();
    const connection = this.progress === "answered" ? "live" : "asking";
    this.update({ connection: this.cutOff ? "offline" : connection, late: state === "late" });
    this.sendResignation();
  }

  received(message: ServerMessage): void {
    if (message.type === "error") this.onError(message);
    else if (message.type === "joined") this.onJoined(message);
    else if (message.type === "frame" && message.match === this.joined?.match) this.onFrame(message, this.joined);
    else if (message.type === "lobby" && message.match === this.joined?.match) this.onLobby(message, this.joined);
    else if (message.type === "reactions" && message.match === this.id) this.update({ reactions: message.counts });
    else if (message.type === "result" && message.match === this.id) this.onResult(message);
  }

  /** Unknown until a request that names no match has been answered. */
  get id(): string | undefined {
    return this.request.type === "join" || this.request.type === "watch" ? this.request.match : undefined;
  }

  /** A hint or a judging that failed is past once the player goes on. */
  private get lastingProblem(): Problem | undefined {
    const { problem } = this.status.value;
    return problem === "job_failed" ? undefined : problem;
  }

  private get finished(): boolean {
    return this.id !== undefined && this.status.value.result?.match === this.id;
  }

  private update(change: Partial<MatchStatus>): void {
    this.status.set({ ...this.status.value, ...change });
    const { connection, match, result } = this.status.value;
    const plays = connection === "live" && match !== undefined && match.seat !== null && !result;
    const asksToPlay = connection === "asking" && match !== undefined && this.request.type !== "watch";
    socket.watchClosely(this, plays || asksToPlay || this.cutOff);
  }

  private sendResignation(): void {
    const { connection, late } = this.status.value;
    if (!this.resignation || this.resignation.sent || connection !== "live" || late || this.finished) return;
    this.resignation.sent = true;
    socket.send({ type: "resign", match: this.resignation.match });
  }

  private sendHeldBack(): void {
    const { match } = this.status.value;
    if (!match || !this.inputs.sendHeldBack()) return;
    this.update({ match: { ...match, pending: match.pending.map((input) => ({ ...input, heldBack: false })) } });
  }

  private dropHeldBack(): void {
    const { match, late } = this.status.value;
    if (!late) return;
    const pending = this.inputs.dropHeldBack(match?.pending ?? []);
    this.update({ late: false, match: match && { ...match, pending } });
  }

  private onJoined(joined: JoinedMessage): void {
    if (joined.match !== this.id && !answers(joined, this.request)) return;
    this.stopAskingAgain();
    this.joined = joined;
    tellApart(joined.players);
    if (joined.players.length > 1) this.update({ roster: joined.players });
    if (joined.match !== this.status.value.match?.id) this.update({ reactions: undefined });
    const { match, seat, claim, follows } = joined;
    if (seat !== null) leftMatches.delete(match);
    this.request = seat === null ? { type: "watch", match, seat: follows } : { type: "join", match, claim };
  }

  private onFrame({ match: id, phase, tick, state, spectators, acks }: FrameMessage, joined: JoinedMessage): void {
    const { game, variant, setup, players, seat, follows } = joined;
    let pending: Input<unknown>[] = [];
    if (seat === null) {
      this.clock.trail(tick);
    } else {
      this.clock.lead(tick, socket.roundTripMs);
      pending = this.acknowledge(id, (acks as Record<number, number>)[seat] ?? 0);
    }
    const fixed = { id, game, variant, setup, players, seat, follows, clock: this.clock };
    const match = { ...fixed, spectators, phase, tick, state, pending };
    const { lobby } = this.status.value;
    this.progress = "answered";
    this.update({ connection: "live", match, lobby: lobby?.match === id ? lobby : undefined, result: undefined });
    this.sendResignation();
  }

  private onLobby(lobby: LobbyMessage, joined: JoinedMessage): void {
    const { players, newest = [] } = lobby;
    tellApart([...players, ...newest]);
    const { match, problem } = this.status.value;
    this.joined = { ...joined, players };
    // These were said of the lobby as it was.
    const outdated = problem === "too_few_players" || problem === "not_host";
    this.update({
      lobby,
      problem: outdated ? undefined : problem,
      match: match?.id === lobby.match ? { ...match, players } : match,
    });
  }

  /** Returns the inputs still unanswered. The first frame after `joined` sends them again, numbered on from it. */
  private acknowledge(id: string, acknowledged: number): Input<unknown>[] {
    const { match, connection, late } = this.status.value;
    const unanswered = (match?.pending ?? []).filter(({ n }) => n > acknowledged);
    if (connection === "live") return unanswered;
    this.inputs.numberFrom(acknowledged + 1);
    return unanswered.map(({ action }) => this.inputs.send(id, { action, heldBack: late }));
  }

  private onResult(result: ResultMessage): void {
    this.stopAskingAgain();
    tellApart(result.seats.map(({ player }) => player));
    // If it ended while we were away, the board that we hold is not the last one.
    const match = this.joined && this.status.value.match;
    this.progress = "answered";
    this.update({ connection: "live", result, match, problem: this.lastingProblem });
  }

  private onError(error: ErrorMessage): void {
    const { code, match, n } = error;
    // Until `start` is answered we do not know our id, so any match but the one just left may be ours.
    const ours = this.id ? match === this.id : this.request.type === "rematch" || match !== this.status.value.match?.id;
    // A reaction that is not counted is no loss.
    if ((match !== undefined && !ours) || code === "not_watching" || error.key === "too_many_reactions") return;
    if (error.key === "too_late_to_remove") return;
    if (code === "logged_out" || code === "login_required") this.onLoggedOut();
    else if (code === "seat_taken" || code === "removed" || code === "lobby_locked") this.loseSeat(code);
    else if (code === "daily_spent") this.goToDailyTry(error);
    else if (code === "match_started" || code === "match_full" || code === "unknown_match") this.onNoSeat(error);
    else if (code === "out_of_reach") this.onOutOfReach();
    else if (code === "bad_action" && n !== undefined) this.onRefused(error);
    else if (code === "out_of_order" && this.status.value.connection === "live") this.opened();
    // Otherwise a refused input only crossed with news that the page has by now, such as the end of the match.
    else if (n === undefined && code !== "match_over") this.update({ problem: code });
  }

  private onRefused({ n, message, details }: ErrorMessage): void {
    const input = this.status.value.match?.pending.find((pending) => pending.n === n);
    if (input) this.update({ refusal: { action: input.action, message, details } });
  }

  /** It was started in another tab, or by a request of ours whose answer was lost. */
  private goToDailyTry({ code, details }: ErrorMessage): void {
    const match = (details as { match?: string } | undefined)?.match;
    if (match) this.ask({ type: "join", match });
    else this.update({ problem: code });
  }

  private onNoSeat({ code, match: id }: ErrorMessage): void {
    const { match, lobby } = this.status.value;
    // A quick match that went on without us while the line was down.
    if (match && lobby?.quick && !lobby.begun && this.request.type === "join") {
      this.ask({ type: "quick", game: match.game });
      return;
    }
    // The refusal names the rematch, which can then be watched.
    if (id && this.request.type === "rematch") this.request = { type: "join", match: id };
    this.update({ problem: code });
  }

  /** The server keeps a request for ten seconds, and then says this again. */
  private onOutOfReach(): void {
    this.stopAskingAgain();
    this.joined = undefined;
    this.askAgain = setTimeout(() => socket.send(this.request), 1000);
    this.update({ connection: "offline" });
  }

  private stopAskingAgain(): void {
    clearTimeout(this.askAgain);
    this.askAgain = undefined;
  }

  private onLoggedOut(): void {
    currentPlayer.set(null);
    if (this.request.type === "watch") return;
    this.loseSeat("logged_out");
    if (this.id && !this.joined) this.opened();
  }

  /** From here on we only watch, on later connections too, so that two tabs never fight over a seat. */
  private loseSeat(problem: Problem): void {
    const { match } = this.status.value;
    if (this.id) this.request = { type: "watch", match: this.id };
    this.joined &&= { ...this.joined, seat: null };
    this.unseatedBy = problem;
    this.resignation = undefined;
    this.update({ problem, match: match && { ...match, seat: null, pending: [] } });
  }
}

/** Stays in a match for as long as the component is shown. Later values of `request` are ignored: use `ask`. */
export function useMatch(request: MatchRequest): [MatchStatus, MatchLink] {
  const link = useMemo(() => new MatchLink(request), []);
  useLayoutEffect(() => {
    const stop = socket.listen(link);
    return () => {
      stop();
      link.leave();
    };
  }, [link]);
  return [useStore(link.status), link];
}

/** Resolves with the first status, from the present one on, that passes. */
export function statusWhere(link: MatchLink, passes: (status: MatchStatus) => boolean): Promise<MatchStatus> {
  return new Promise((resolve) => {
    const stop = link.status.subscribe(check);
    function check(): void {
      if (!passes(link.status.value)) return;
      stop();
      resolve(link.status.value);
    }
    check();
  });
}
