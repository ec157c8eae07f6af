import { addCrowd, crowdClients } from "../crowd.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timesOf } from "../statistics.mjs";

const spreads = {
  "all tie on the first measure": { first: "7", second: "i" },
  "all tie on both": { first: "7", second: "60" },
  "none tie": { first: "i", second: "60" },
};

const measure = (plan, database) =>
  withServer(plan, { database }, async (server) => {
    const [few, many] = [500, plan.brief ? 1000 : 100_000];
    const boards = [
      { name: "none tie", ...spreads["none tie"], players: few },
      ...Object.entries(spreads).map(([name, spread]) => ({ name, ...spread, players: many })),
    ].map((board, index) => ({ ...board, variant: `discs-${index + 3}` }));
    await addCrowd(server, boards);
    const lasts = await crowdClients(
      server,
      boards.map(({ players }) => players),
    );
    const rows = [];
    for (const [index, { name, variant, players }] of boards.entries()) {
      const times = await timesOf(300, () => lasts[index].get(`/leaderboards/hanoi/${variant}?limit=1`));
      const what = `a whole request for the last one's rank among ${figure(players)}, where ${name}, on ${database}`;
      rows.push({ what, figure: median(times), unit: "ms" });
    }
    const owner = lasts.at(-1);
    const { group } = await owner.post("/groups", { name: "A school" });
    server.sql(`INSERT INTO group_members (group_id, player_id, joined_at)
                SELECT '${group.id}', id, 0 FROM players WHERE id LIKE 'crowd%' AND id <> 'crowd${many}' LIMIT 499`);
    const times = await timesOf(100, () => owner.get(`/leaderboards/hanoi/${boards.at(-1).variant}?group=${group.id}`));
    const what = `a page of a group of 500, on a leaderboard of ${figure(many)}, on ${database}`;
    return [...rows, { what, figure: median(times), unit: "ms" }];
  });

export default async (plan) => [...(await measure(plan, "SQLite")), ...(await measure(plan, "PostgreSQL"))];
