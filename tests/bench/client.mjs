// One player, over HTTP and WebSockets.
import { once } from "node:events";
import WebSocket from "ws";

const patienceMs = 120_000;

class Socket {
  /** Of all the messages so far. */
  bytes = 0;
  /** The messages that `next` has not yet taken or passed over. */
  unread = [];
  wake = () => {};

  constructor(ws) {
    this.ws = ws;
    ws.on("message", (text) => {
      this.bytes += text.length;
      this.unread.push(JSON.parse(text));
      this.wake();
    });
    ws.on("close", () => this.wake()).on("error", () => {});
  }

  send(message) {
    this.ws.send(JSON.stringify(message));
  }

  /** Drops messages up to the first that fits, and returns it. An `error` that does not fit is thrown. */
  async next(type, wanted = () => true) {
    const deadline = setTimeout(() => this.ws.terminate(), patienceMs);
    try {
      for (;;) {
        const message = this.unread.shift();
        if (message?.type === type && wanted(message)) return message;
        if (message?.type === "error") throw new Error(`The server sent ${JSON.stringify(message)}`);
        if (message) continue;
        if (this.ws.readyState === WebSocket.CLOSED) throw new Error(`No "${type}" came where ${wanted}.`);
        await new Promise((wake) => {
          this.wake = wake;
        });
      }
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Sends any message that `joined` answers. The seat's `send` numbers an input, and `act` also waits for its frame. */
  async enter(message) {
    this.send(message);
    const joined = await this.next("joined");
    const { match } = joined;
    const frame = (wanted = () => true) => this.next("frame", (each) => each.match === match && wanted(each));
    const first = await frame();
    let n = first.acks[joined.seat ?? 0];
    const send = (action) => this.send({ type: "input", match, n: ++n, action });
    const act = (action) => {
      send(action);
      return frame((each) => each.acks[joined.seat] >= n);
    };
    return { socket: this, match, joined, first, frame, send, act };
  }
}

export class Client {
  constructor(server, token, player) {
    this.server = server;
    this.player = player;
    this.login = token ? { Authorization: `Bearer ${token}` } : {};
  }

  /** Returns the `Response`, whatever its status. `path` is under /api/v1, and a body that is no string goes as JSON. */
  fetch(method, path, body, headers = {}) {
    return fetch(new URL(`/api/v1${path}`, this.server.url), {
      method,
      headers: { ...this.login, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
  }

  /** Returns the body of an answer that must be a success. */
  async request(method, path, body) {
    const response = await this.fetch(method, path, body);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
    return text && JSON.parse(text);
  }

  get(path) {
    return this.request("GET", path);
  }

  post(path, body) {
    return this.request("POST", path, body);
  }

  async connect() {
    const socket = new Socket(new WebSocket(`ws://${this.server.url.host}/api/v1/ws`, { headers: this.login }));
    await once(socket.ws, "open");
    return socket;
  }

  /** On a new socket. */
  async start(game, variant, fields = {}) {
    return (await this.connect()).enter({ type: "start", game, variant, ...fields });
  }
}
