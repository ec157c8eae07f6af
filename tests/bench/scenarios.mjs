// Each puts one kind of load on a server of its own, and returns what was seen.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { contenders, holds } from "./contenders.mjs";
import { withFolder, withRig } from "./rig.mjs";
import { median } from "./statistics.mjs";

const { tickhall } = contenders;

/** Raises the load until it is twice not held. It leaves out loads that are plainly easy, except those to compare. */
export function climb(plan, contender) {
  return withRig(plan.build, contender, async ({ ask }) => {
    const steps = [];
    for (const [index, matches] of plan.ladder.entries()) {
      const last = steps.at(-1);
      const nextIsEasy = last && (last.cpuPercent * plan.ladder[index + 1]) / last.matches < 75;
      if (nextIsEasy && !plan.compared.includes(matches)) continue;
      await ask("pilots", matches);
      await ask("play", plan.warmUp);
      let seen = await ask("play", plan.seconds);
      if (!holds(contender, seen)) seen = await ask("play", plan.seconds);
      steps.push({ ...seen, matches, held: holds(contender, seen) });
      if (!holds(contender, seen)) break;
    }
    return steps;
  });
}

/** Others play beside the one who is watched, so that there are enough inputs to time. */
export function spectators(plan) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    await ask("pilots", Math.min(50, plan.crowd));
    await ask("spectators", plan.crowd);
    await ask("play", plan.warmUp);
    const seen = await ask("play", plan.seconds);
    return { ...seen, held: holds(tickhall, seen) };
  });
}

export function rest(plan) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    const idle = await ask("idlers", plan.crowd);
    await ask("puzzles");
    await ask("play", plan.warmUp);
    const { cpuPercent, grownKiB } = await ask("play", plan.restSeconds);
    return { cpuPercent, idleKiB: idle.grownKiB / plan.crowd, restingKiB: grownKiB / plan.crowd };
  });
}

async function lateTicks(url) {
  const metrics = await (await fetch(new URL("/metrics", url))).text();
  const within = (bound) => Number(metrics.match(`tick_lateness_seconds_bucket.*le="${bound}.*} (.*)`)[1]);
  return within("\\+Inf") - within("0.016");
}

async function signUp(url) {
  const body = JSON.stringify({ name: "Last", password: "the last of all" });
  const response = await fetch(new URL("/api/v1/accounts", url), { method: "POST", body });
  return response.json();
}

/** The one who asks is last, which is the rank that takes longest to count. Snakes play meanwhile. */
export function leaderboard(plan, players) {
  return withFolder(async (data) => {
    const { token, player } = await withRig(plan.build, tickhall, ({ url }) => signUp(url), data);
    const fill = readFileSync(new URL("results.sql", import.meta.url), "utf8");
    const input = `.parameter set $players ${players}\n.parameter set $last "'${player.id}'"\n${fill}`;
    execFileSync("sqlite3", ["-bail", join(data, "tickhall.db")], { input, encoding: "utf8" });

    async function measure({ url, ask }) {
      await ask("pilots", Math.min(100, plan.crowd));
      const lateBefore = await lateTicks(url);
      const times = [];
      while (times.length < plan.pages) {
        const began = performance.now();
        const response = await fetch(new URL("/api/v1/leaderboards/snake/classic?around=me", url), {
          headers: { Authorization: `Bearer ${token}` },
        });
        const page = await response.json();
        times.push(performance.now() - began);
        if (page.me?.rank !== players) throw new Error(`The last player got ${JSON.stringify(page.me ?? page)}.`);
      }
      const { residentKiB } = await ask("play", 0);
      return {
        ms: median(times),
        longestMs: Math.max(...times),
        late: (await lateTicks(url)) - lateBefore,
        residentKiB,
      };
    }
    return withRig(plan.build, tickhall, measure, data);
  });
}

/** Snakes, spectators and puzzles, whose clients each leave after half a minute on average. */
export function churn(plan) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    await ask("pilots", plan.churn.clients * 0.6);
    await ask("idlers", plan.churn.clients * 0.2);
    await ask("puzzles");
    await ask("spectators", plan.churn.clients * 0.2);
    await ask("churn");
    const samples = [];
    while (samples.length < plan.churn.samples) samples.push(await ask("play", plan.churn.seconds));
    return samples;
  });
}
