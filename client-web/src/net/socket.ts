import type { ClientMessage } from "../protocol/client";
import type { ServerMessage } from "../protocol/server";
import { Store } from "../state/store";
import { projector } from "../state/watch-only";
import { translateAnswer } from "../text/from-server";
import { apiRoot, queryOf } from "./api";
import { retryDelayMs } from "./backoff";
import { meantPlayer } from "./current-player";
import { type LineState, SilenceWatch } from "./silence-watch";
import { askWhyRefused, type SocketRefusal } from "./socket-refusal";

const pingEveryMs = 4000;
const silenceLimitMs = 7000;
const roundTripSamples = 5;
/** The server pauses a solo Snake after 600 ms without a message. */
const aliveEveryMs = 250;

export interface SocketListener {
  /** Called for every new connection. The server remembers nothing of the last one, so ask again here. */
  opened(): void;
  received(message: ServerMessage): void;
  lost?(): void;
  /** The server has turned another try away. */
  refused?(): void;
  /** The connection is open, but has stopped answering, or answers again. Told only while `watchClosely` is on. */
  lineChanged?(state: LineState): void;
}

/** The page's one WebSocket. It connects when first wanted, and reconnects for as long as anyone listens. */
class Socket {
  /** Why the server turns us away, for as long as it does. */
  readonly refusal = new Store<SocketRefusal | undefined>(undefined);
  private readonly listeners = new Set<SocketListener>();
  private connection?: WebSocket;
  private failures = 0;
  private retryTimer?: number;
  private pingTimer?: number;
  private waitingSince?: number;
  private roundTrips: number[] = [];
  private steering = false;
  /** Once this connection has sent `alive`, the server expects it from the first tick of each new match. */
  private saidAlive = false;
  private starting = false;
  private aliveTimer?: number;
  private readonly silence = new SilenceWatch({
    roundTripMs: () => (this.roundTrips.length > 0 ? this.roundTripMs : undefined),
    steering: () => this.steering,
    ping: () => this.ping(),
    onSilent: (state) => this.tellLineState(state),
    onDead: () => this.retryLater(),
  });
  private readonly closeWatchers = new Set<SocketListener>();

  constructor() {
    addEventListener("online", () => {
      if (!this.connection) this.reopen();
    });
  }

  /** The median of the latest pings, so that one slow answer does not move it. */
  get roundTripMs(): number {
    const sorted = [...this.roundTrips].sort((a, b) => a - b);
    return sorted[(sorted.length - 1) >> 1] ?? 0;
  }

  listen(listener: SocketListener): () => void {
    this.listeners.add(listener);
    if (this.connection?.readyState === WebSocket.OPEN) listener.opened();
    else if (!this.connection) this.reopen();
    return () => {
      this.listeners.delete(listener);
      this.watchClosely(listener, false);
      if (this.listeners.size === 0) this.refusal.set(undefined);
    };
  }

  /** Sends nothing while there is no connection. */
  send(message: ClientMessage): void {
    if (this.connection?.readyState !== WebSocket.OPEN) return;
    this.connection.send(JSON.stringify(message));
    if (message.type === "input") this.silence.expectAnswer();
    if (message.type === "alive") this.saidAlive = true;
    if (message.type === "start") this.starting = this.saidAlive;
    clearTimeout(this.aliveTimer);
    if (this.steering || this.starting) this.aliveTimer = setTimeout(() => this.sayAlive(), aliveEveryMs);
  }

  /** For a player, who must know at once that their moves go nowhere. It costs a ping or two a second. */
  watchClosely(listener: SocketListener, on: boolean): void {
    if (on) this.closeWatchers.add(listener);
    else this.closeWatchers.delete(listener);
    if (this.closeWatchers.size > 0) this.silence.start();
    else this.silence.stop();
  }

  /** For as long as this is on, the server is told that the player can still steer. */
  setSteering(on: boolean): void {
    this.steering = on;
    this.sayAlive();
  }

  /** A connection keeps the login that it opened with, so a change of player needs a new one. */
  reopen(): void {
    this.close();
    if (this.listeners.size === 0) return;
    const path = `${apiRoot}/ws${queryOf({ player: meantPlayer(), projector })}`;
    const connection = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    connection.onopen = () => {
      connection.onclose = () => this.retryLater();
      this.refusal.set(undefined);
      this.roundTrips = [];
      this.ping();
      for (const listener of this.listeners) listener.opened();
      this.sayAlive();
    };
    connection.onmessage = (event: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(event.data);
      // Frames are many, and hold no words.
      this.receive(message.type === "frame" ? message : translateAnswer(message));
    };
    connection.onclose = () => this.onNeverOpened(connection);
    this.connection = connection;
    this.waitingSince = performance.now();
    this.pingTimer = setInterval(() => this.checkAlive(), pingEveryMs);
  }

  private close(): void {
    clearTimeout(this.retryTimer);
    clearInterval(this.pingTimer);
    this.silence.reset();
    this.silence.stop();
    this.closeWatchers.clear();
    this.saidAlive = this.starting = false;
    if (!this.connection) return;
    this.connection.onopen = this.connection.onmessage = this.connection.onclose = null;
    this.connection.close();
    this.connection = undefined;
  }

  private async onNeverOpened(connection: WebSocket): Promise<void> {
    const refusal = await askWhyRefused();
    if (connection === this.connection) this.retryLater(refusal);
  }

  private retryLater(refusal?: SocketRefusal): void {
    this.close();
    this.retryTimer = setTimeout(() => this.reopen(), retryDelayMs(this.failures++));
    this.refusal.set(this.listeners.size > 0 ? refusal : undefined);
    // To be turned away is not to lose a connection, and the page must not say both.
    for (const listener of this.listeners) listener[refusal ? "refused" : "lost"]?.();
  }

  private sayAlive(): void {
    // A player who hears nothing cannot steer either, even if what they send still arrives.
    if ((this.steering || this.starting) && this.silence.state === "answering") this.send({ type: "alive" });
  }

  private tellLineState(state: LineState): void {
    for (const listener of this.closeWatchers) listener.lineChanged?.(state);
  }

  private checkAlive(): void {
    if (this.waitingSince === undefined) this.ping();
    else if (performance.now() - this.waitingSince > silenceLimitMs) this.retryLater();
  }

  private ping(): void {
    this.waitingSince = performance.now();
    this.send({ type: "ping", sent: this.waitingSince });
  }

  private receive(message: ServerMessage): void {
    this.waitingSince = undefined;
    if (message.type === "joined" || message.type === "error") this.starting = false;
    const wasSilent = this.silence.state !== "answering";
    this.silence.reset();
    if (wasSilent) {
      this.tellLineState("answering");
      this.sayAlive();
    }
    if (message.type !== "pong") {
      for (const listener of this.listeners) listener.received(message);
      return;
    }
    this.roundTrips = [...this.roundTrips, performance.now() - message.sent].slice(-roundTripSamples);
    // A new connection pings back to back, to know its round trip early. Only then does it count as working.
    if (this.roundTrips.length < roundTripSamples) this.ping();
    else this.failures = 0;
  }
}

export const socket = new Socket();
