import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { serveOnLoopback } from "./loopback.mjs";

export const webhookToken = "token-that-no-log-may-have";

/** Stands in for Discord or Slack. */
export class Receiver {
  url = "";
  close = () => {};
  /** Every post, taken or not. */
  readonly posts = [];
  /** What answers the next posts. Once they are used up, each is taken. */
  readonly answers: ((response: ServerResponse) => unknown)[] = [];

  static async start(certificate = undefined) {
    const receiver = new Receiver();
    const { url, close } = await serveOnLoopback(async (request, response) => {
      const body = await json(request);
      const answer = receiver.answers.shift();
      const agent = request.headers["user-agent"];
      receiver.posts.push({ body, at: performance.now(), url: request.url, agent, taken: !answer });
      if (answer) answer(response);
      else response.writeHead(204).end();
    }, certificate);
    return Object.assign(receiver, { url: `${url}/api/webhooks/1/${webhookToken}`, close });
  }

  /** Of the posts that it has taken, as Slack would read them. */
  get lines(): string[] {
    return this.posts.filter(({ taken }) => taken).flatMap(({ body }) => body.text.split("\n"));
  }

  async untilPosts(count: number) {
    await expect.poll(() => this.posts.length, { intervals: [50] }).toBeGreaterThanOrEqual(count);
  }
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export async function useReceiver({}, use) {
  const receiver = await Receiver.start();
  await use(receiver);
  receiver.close();
}
