import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { checkAnswer } from "./openapi";
import type { Server } from "./server";
import { Socket } from "./socket";

type Headers = Record<string, string>;

/**
 * One request on its own connection. Unlike `fetch`, it sends the path and the headers exactly as given.
 * The answer is checked against protocol/openapi.json.
 */
export async function send(url: string, method: string, path: string, headers: Headers = {}, body?: string | Buffer) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, path, headers, agent: false }, resolve).on("error", reject).end(body);
  });
  const answer = { status: response.statusCode ?? 0, headers: response.headers, text: await text(response) };
  checkAnswer(method, path, answer);
  return answer;
}

/** Someone who uses the API, with a login or without. */
export class Client {
  constructor(
    private readonly server: Server,
    readonly token = "",
    readonly player = { id: "", name: "" },
  ) {}

  /** `path` is under /api/v1. A string or a Buffer is sent as it is, and any other body as JSON. */
  async request(method: string, path: string, body?: unknown, headers: Headers = {}) {
    const bytes = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
    const type: Headers = body === undefined ? {} : { "Content-Type": "application/json" };
    const answer = await send(this.server.url, method, `/api/v1${path}`, { ...type, ...this.login, ...headers }, bytes);
    return { ...answer, body: answer.status === 204 ? undefined : JSON.parse(answer.text) };
  }

  get(path: string, headers: Headers = {}) {
    return this.request("GET", path, undefined, headers);
  }

  post(path: string, body?: unknown, headers: Headers = {}) {
    return this.request("POST", path, body, headers);
  }

  /** The body of a GET that must succeed. */
  async read(path: string) {
    const answer = await this.get(path);
    if (answer.status !== 200) throw new Error(`GET ${path} answered ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  /** Posts to a route that gives a login, and returns a client that holds it. */
  async enter(path: string, body?: unknown) {
    const answer = await this.post(path, body);
    if (answer.status !== 201) throw new Error(`POST ${path} answered ${answer.status}: ${answer.text}`);
    return new Client(this.server, answer.body.token, answer.body.player);
  }

  /** Makes a bot of this account's, and returns a client that holds its token. */
  bot(name: string) {
    return this.enter("/me/bots", { name });
  }

  logOut(headers: Headers = {}) {
    return this.request("DELETE", "/logins/current", undefined, headers);
  }

  /** Rejects with "Upgrade refused: STATUS CODE" if the server refuses. */
  async connect(headers: Headers = {}) {
    const socket = await Socket.open(`${this.server.url.replace("http", "ws")}/api/v1/ws`, {
      ...this.login,
      ...headers,
    });
    this.server.sockets.push(socket);
    return socket;
  }

  /** Starts a match on a new socket. */
  async start(game: string, variant = "classic") {
    return (await this.connect()).start(game, variant);
  }

  /** Takes back a seat on a new socket. */
  async join(match: string) {
    return (await this.connect()).join(match);
  }

  /** Spectates on a new socket. */
  async watch(match: string) {
    return (await this.connect()).watch(match);
  }

  private get login(): Headers {
    return this.token ? { Authorization: `Bearer ${this.token}` } : {};
  }
}
