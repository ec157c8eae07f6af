// Each puts one kind of load on a server of its own, and returns what was seen.
import { contenders, holds } from "./contenders.mjs";
import { withRig } from "./rig.mjs";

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

function steadyLoad(plan, contender, { matches, warmUp, seconds }) {
  return withRig(plan.build, contender, async ({ ask }) => {
    await ask("pilots", matches);
    await ask("play", warmUp);
    const seen = await ask("play", seconds);
    return { ...seen, matches, held: holds(contender, seen) };
  });
}

export const cost = (plan, contender) => steadyLoad(plan, contender, plan.cost);

/** Long enough for every match to have ended, or to have had its log filed for its length. */
export const lasting = (plan) => steadyLoad(plan, tickhall, plan.lasting);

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
