// Playwright drives only its own builds of these browsers. Debian's speak WebDriver: Firefox the kind that uses a
// WebSocket, and WebKit the kind that uses HTTP.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import WebSocket from "ws";
import { Service } from "../../scripts/services.mjs";
import { freePort } from "../support/proxy";

export interface Driver {
  open(url: string): Promise<unknown>;
  /** The value of an expression, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** WebDriver's input actions, which both kinds share. */
  perform(actions: object[]): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function startFirefox(folder: string): Promise<Driver> {
  // Tests name their servers by address, and so Firefox reaches nobody else.
  writeFileSync(join(folder, "user.js"), 'user_pref("network.dns.disabled", true);\n');
  const firefox = new Service();
  const command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port", "0"];
  const [address] = await firefox.launch(command, /ws:\/\/\S+(?=\n)/, { env: { ...process.env, HOME: folder } });
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  let id = 0;
  async function call(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const answer = JSON.parse((await once(socket, "message"))[0]);
    if (answer.error) throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  }

  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    open: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const answer = await call("script.evaluate", { expression, target: { context }, awaitPromise: false });
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
      return answer.result.value;
    },
    perform: (actions) => call("input.performActions", { context, actions }),
    close: () => firefox.end("SIGTERM"),
  };
}

export async function startWebKit(folder: string): Promise<Driver> {
  const screen = new Service();
  const [display] = await screen.launch(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], /^\d+(?=\n)/m);
  const port = await freePort();
  const driver = new Service();
  // It says nothing when it is ready.
  await driver.launch(["sh", "-c", `echo started; exec WebKitWebDriver --host=127.0.0.1 --port=${port}`], /started/, {
    env: { ...process.env, HOME: folder, DISPLAY: `:${display}` },
  });
  async function call(method: string, path: string, body?: object) {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => call("GET", "/status")).toPass();
  const session = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
  await call("POST", `${session}/window/rect`, { width: 1200, height: 950 });
  return {
    open: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (expression) => call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call("POST", `${session}/actions`, { actions }),
    async close() {
      await call("DELETE", session);
      await Promise.all([driver.end("SIGTERM"), screen.end("SIGTERM")]);
    },
  };
}
