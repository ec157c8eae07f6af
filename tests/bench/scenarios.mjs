// Each puts one kind of load on a server of its own, and returns what was seen.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { contenders, holds } from "./contenders.mjs";
import { withFolder, withRig } from "./rig.mjs";
import { median } from "./statistics.mjs";

const { tickhall } = contenders;

/** Measures until two spells agree on whether the load is held, and gives the worse of those. */
async function judge(plan, contender, ask) {
  await ask("play", plan.warmUp);
  for (const spells = []; ; ) {
    const seen = await ask("play", plan.seconds);
    const spell = { ...seen, held: holds(contender, seen) };
    const agreeing = spells.find(({ held }) => held === spell.held);
    if (agreeing) return agreeing.p99Ms > spell.p99Ms ? agreeing : spell;
    spells.push(spell);
  }
}

function raiseLoad(plan, contender, ladder) {
  return withRig(plan.build, contender, async ({ ask }) => {
    const steps = [];
    for (const [index, matches] of ladder.entries()) {
      const last = steps.at(-1);
      const nextIsEasy = last && (last.cpuPercent * ladder[index + 1]) / last.matches < 90;
      if (nextIsEasy && !plan.compared.includes(matches)) continue;
      await ask("pilots", matches);
      steps.push({ ...(await judge(plan, contender, ask)), matches });
      if (!steps.at(-1).held) break;
    }
    return steps;
  });
}

/** Raises the load until it is not held, leaping over loads that look easy. After a leap too far it tries those. */
export async function climb(plan, contender) {
  const steps = await raiseLoad(plan, contender, plan.ladder);
  const [before, last] = [steps.at(-2), steps.at(-1)];
  if (last.held || !before) return steps;
  for (const matches of plan.ladder.filter((load) => load > before.matches && load < last.matches).reverse()) {
    const [step] = await raiseLoad(plan, contender, [matches]);
    steps.splice(steps.indexOf(before) + 1, 0, step);
    if (step.held) break;
  }
  return steps;
}

/** Long enough for every match to have ended, or to have had its log filed for its length. */
export function lasting(plan) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    await ask("pilots", plan.lasting.matches);
    await ask("play", plan.lasting.warmUp);
    const seen = await ask("play", plan.lasting.seconds);
    return { ...seen, matches: plan.lasting.matches, held: holds(tickhall, seen) };
  });
}

/** Others play beside the one who is watched, so that there are enough inputs to time. */
export function spectators(plan) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    await ask("pilots", Math.min(50, plan.crowd));
    await ask("spectators", plan.crowd);
    return judge(plan, tickhall, ask);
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
    const runs = [];
    while (runs.length < plan.rounds) runs.push(await withRig(plan.build, tickhall, measure, data));
    return runs;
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
