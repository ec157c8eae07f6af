import { send } from "./client";
import type { Server } from "./server";

/** The sum of the samples of `tickhall_NAME` whose labels hold `label`. */
export async function metric(server: Server, name: string, label = "") {
  const { text } = await send(server.url, "GET", "/metrics");
  // Or a name that is mistyped or gone would read as 0.
  const family = name.replace(/_(count|bucket)$/, "");
  if (!text.includes(`# TYPE tickhall_${family} `)) throw new Error(`There is no metric ${family} in: ${text}`);
  const samples = [...text.matchAll(/^tickhall_(\w+)(\{.*\})? (\S+)$/gm)];
  const wanted = samples.filter(([, found, labels = ""]) => found === name && labels.includes(label));
  return wanted.reduce((sum, sample) => sum + Number(sample[3]), 0);
}

export async function readiness(server: Server) {
  const { status, text } = await send(server.url, "GET", "/readyz");
  return `${status} ${text.trim()}`;
}

/** The whole lines of the log so far whose message holds `words`. */
export function logLines(server: Server, words = "") {
  const lines = server.log.split("\n").slice(0, -1);
  return lines.map((line) => JSON.parse(line)).filter((line) => line.message.includes(words));
}
