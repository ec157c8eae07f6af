import { text } from "node:stream/consumers";
import WebSocket from "ws";
import { checkAnswer } from "./openapi";
import { checkMessage } from "./protocol";

const patienceMs = 60_000;

/** A WebSocket that keeps what it receives, and checks all traffic against protocol/. */
export class Socket {
  readonly sent = [];
  readonly received = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  /** The first message that broke the schema. */
  fault: unknown;
  private readonly gameOfMatch = new Map<string, string>();
  private readonly taken = new Set<number>();
  private readonly waiters = new Set<() => void>();

  private constructor(readonly ws: WebSocket) {
    ws.on("message", (data) => this.receive(String(data)));
    this.closed = new Promise((resolve) => ws.on("close", resolve));
    ws.on("close", () => this.wake());
  }

  static open(url: string, headers: Record<string, string>, options = {}) {
    const socket = new Socket(new WebSocket(url, { headers, ...options }));
    return new Promise<Socket>((resolve, reject) => {
      socket.ws.on("open", () => resolve(socket)).on("error", reject);
      socket.ws.on("unexpected-response", (_request, response) => {
        text(response)
          .then((answer) => {
            checkAnswer("GET", "/api/v1/ws", { status: response.statusCode, headers: response.headers, text: answer });
            throw new Error(`Upgrade refused: ${response.statusCode} ${JSON.parse(answer).error.code}`);
          })
          .catch(reject);
      });
    });
  }

  /** Sends a message that fits the schema. Use `ws.send` for any other. */
  send(message) {
    checkMessage("client", message, this.gameOfMatch.get(message.match));
    this.sent.push(message);
    this.ws.send(JSON.stringify(message));
  }

  /** Takes the oldest message of this type that passes `wanted` and was not taken before, waiting if need be. */
  next(type: string, wanted = (_message) => true) {
    return this.until(`a "${type}" where ${wanted}`, () => {
      const index = this.received.findIndex((m, i) => m.type === type && !this.taken.has(i) && wanted(m));
      this.taken.add(index);
      return this.received[index];
    });
  }

  /** Waits until `find` gives something, trying it again at each message. */
  until<Found>(what: string, find: () => Found | undefined) {
    return new Promise<Found>((resolve, reject) => {
      const settle = (finish: () => void) => {
        clearTimeout(timer);
        this.waiters.delete(attempt);
        finish();
      };
      const fail = (why: string) => {
        const last = this.received.slice(-5).map((message) => JSON.stringify(message));
        settle(() => reject(new Error(`${why} while waiting for ${what}. Last received:\n${last.join("\n")}`)));
      };
      const attempt = () => {
        if (this.fault) return settle(() => reject(this.fault));
        const found = find();
        if (found !== undefined) settle(() => resolve(found));
        else if (this.ws.readyState === WebSocket.CLOSED) fail("The socket closed");
      };
      const timer = setTimeout(() => fail("Time ran out"), patienceMs).unref();
      this.waiters.add(attempt);
      attempt();
    });
  }

  all(type: string) {
    return this.received.filter((message) => message.type === type);
  }

  /** Resolves once the server has read all that was sent before. */
  async ping() {
    const sent = this.received.length;
    this.send({ type: "ping", sent });
    await this.next("pong", (pong) => pong.sent === sent);
  }

  start(game: string, variant = "classic") {
    return this.enter({ type: "start", game, variant });
  }

  join(match: string) {
    return this.enter({ type: "join", match });
  }

  watch(match: string) {
    return this.enter({ type: "watch", match });
  }

  async close() {
    this.ws.close();
    await this.closed;
  }

  /** Sends any message that `joined` answers. */
  async enter(message) {
    const since = this.received.length;
    this.send(message);
    const answers = ({ type, code }) => type === "joined" || (type === "error" && code !== "seat_taken");
    const joined = await this.until(`an answer to "${message.type}"`, () => this.received.slice(since).find(answers));
    if (joined.type === "error") throw new Error(`"${message.type}" was refused: ${JSON.stringify(joined)}`);
    const view = new MatchView(this, joined);
    view.n = (await view.frame()).acks[joined.seat ?? 0];
    return view;
  }

  private receive(json: string) {
    try {
      const message = JSON.parse(json);
      this.received.push(message);
      if (message.type === "joined") this.gameOfMatch.set(message.match, message.game);
      checkMessage("server", message, this.gameOfMatch.get(message.match));
    } catch (fault) {
      this.fault ??= fault;
    }
    this.wake();
  }

  private wake() {
    for (const attempt of [...this.waiters]) attempt();
  }
}

/** One match as one socket sees it, from a seat or as a spectator. */
export class MatchView {
  readonly id: string;
  /** The last `n` sent. */
  n = 0;

  constructor(
    readonly socket: Socket,
    readonly joined,
  ) {
    this.id = joined.match;
  }

  /** All frames since `joined`. */
  get frames() {
    const since = this.socket.received.slice(this.socket.received.indexOf(this.joined));
    return since.filter((message) => message.type === "frame" && message.match === this.id);
  }

  get latest() {
    return this.frames.at(-1);
  }

  /** The first frame since `joined` that passes `wanted`, waiting if need be. */
  frame(wanted = (_frame) => true) {
    return this.socket.until(`a frame where ${wanted}`, () => this.frames.find(wanted));
  }

  /** Sends the next input and returns its `n`. */
  send(action, fields = {}) {
    this.socket.send({ type: "input", match: this.id, n: ++this.n, action, ...fields });
    return this.n;
  }

  /** Sends the next input and waits for the frame that acknowledges it. */
  act(action, fields = {}) {
    const n = this.send(action, fields);
    return this.frame((frame) => frame.acks[this.joined.seat] >= n);
  }

  result() {
    return this.socket.next("result", (result) => result.match === this.id);
  }

  resign() {
    this.socket.send({ type: "resign", match: this.id });
    return this.result();
  }
}
