import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import { checkMessage } from "../../support/protocol";

/** The link between a page and the real server. A test can read it, lose or alter messages on it, and cut it. */
export class Wire {
  readonly sent = [];
  readonly received = [];
  /** What to pass on in place of a message, or undefined to lose it. */
  toServer = (message) => message;
  toPage = (message) => message;
  private ends: WebSocketRoute[] = [];
  private readonly held = [];

  static async tap(page: Page) {
    const wire = new Wire();
    await page.routeWebSocket(/\/ws(\?|$)/, (route) => wire.connect(route));
    return wire;
  }

  /** The actions that the page has sent. */
  get actions() {
    return this.sent.filter(({ type }) => type === "input").map(({ action }) => action);
  }

  get frames() {
    return this.received.filter(({ type }) => type === "frame");
  }

  /** Waits for a frame that passes `wanted`, and returns the first. */
  async frame(wanted = (_frame) => true) {
    await expect.poll(() => this.frames.some(wanted), `a frame where ${wanted}`).toBe(true);
    return this.frames.find(wanted);
  }

  /** Waits until the server has answered `count` inputs, and returns the state that they led to. */
  async stateAfter(count: number) {
    return (await this.frame(({ acks }) => acks[0] >= count)).state;
  }

  /** The page sees a match's first frame and no more of it, so a Snake run never ends under a slow test. */
  freezeAfterFirstFrame() {
    this.toPage = (message) => {
      if (message.type === "frame") this.toPage = (later) => (later.type === "pong" ? later : undefined);
      return message;
    };
  }

  /** Frames wait for `releaseFrame`. All else passes, so the page does not take the line for cut. */
  holdFrames() {
    this.toPage = (message) => {
      if (message.type !== "frame") return message;
      this.held.push(message);
      return undefined;
    };
  }

  releaseFrame() {
    forward(this.held.shift(), this.ends[0]);
  }

  /** Drops the connection. The next one passes everything again. */
  async cut() {
    await Promise.all(this.ends.map((end) => end.close()));
  }

  private connect(page: WebSocketRoute) {
    const server = page.connectToServer();
    // The home page connects for its live list, and once more when a visitor becomes a guest.
    const played = this.sent.some(({ type }) => !["ping", "subscribe", "unsubscribe"].includes(type));
    if (played) this.toServer = this.toPage = (message) => message;
    this.ends = [page, server];
    page.onMessage((json) => {
      const message = JSON.parse(String(json));
      checkMessage("client", message);
      this.sent.push(message);
      forward(this.toServer(message), server);
    });
    server.onMessage((json) => {
      const message = JSON.parse(String(json));
      this.received.push(message);
      forward(this.toPage(message), page);
    });
  }
}

function forward(message, to: WebSocketRoute) {
  if (message) to.send(JSON.stringify(message));
}
