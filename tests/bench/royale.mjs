// One royale with as many spectators as players, at several sizes.
import { contenders, holds } from "./contenders.mjs";
import { withRig } from "./rig.mjs";
import { figure, spreadOf, table } from "./statistics.mjs";

const { tickhall } = contenders;

export function royale(plan, seats) {
  return withRig(plan.build, tickhall, async ({ ask }) => {
    await ask("royale", seats);
    await ask("onlookers", seats);
    const spells = [await ask("contenders", seats), await ask("play", plan.warmUp)];
    const seen = await ask("play", plan.royale.seconds);
    const perSecond = (bytes) => bytes / 1024 / (seen.ms / 1000);
    return {
      ...seen,
      held: holds(tickhall, seen),
      alive: [...spells, seen].reduce((left, { deaths }) => left - deaths, seats),
      playerKiB: perSecond(seen.contendersBytes / seats),
      busiestKiB: perSecond(seen.busiestContenderBytes),
      spectatorKiB: perSecond((seen.bytes - seen.contendersBytes) / (seats + 1)),
      spectatorFrames: seen.onlookersFrames / seats / (seen.ms / 1000),
    };
  });
}

export function royaleTable(runsBySeats) {
  const columns = Object.values(runsBySeats);
  const row = (title, key, decimals) => [title, ...columns.map((runs) => spreadOf(runs, key, decimals))];
  return table(
    [
      "one royale",
      ...Object.keys(runsBySeats).map((seats) => `${figure(Number(seats))} players and as many spectators`),
    ],
    [
      ["rounds held", ...columns.map((runs) => `${runs.filter(({ held }) => held).length} of ${runs.length}`)],
      row("snakes alive at the end", "alive"),
      row("CPU (% of a core)", "cpuPercent", 1),
      row("the generator's (%)", "generatorPercent", 1),
      row("ticks a second", "ticksPerSecond", 1),
      row("input to frame, 99th percentile (ms)", "p99Ms", 1),
      row("to a player (KiB a second)", "playerKiB", 1),
      row("to the player who is sent most (KiB a second)", "busiestKiB", 1),
      row("to a spectator (KiB a second)", "spectatorKiB", 1),
      row("frames a second to a spectator", "spectatorFrames", 1),
    ],
  );
}
