import { publishedLevelsSql } from "../../support/published-levels.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timesOf } from "../statistics.mjs";

/** The server reads all the levels that have a rare word, and goes through the order for a common one. */
const searches = {
  "no search": [{}],
  "a rare word, or none": [{ q: "n777x" }, { q: "zebra" }],
  "the most common word that counts as rare": [{ q: "u1x" }],
  "a word in 1% of the titles": [{ q: "w7x" }, { q: "v7x" }],
  "a common word or letter, or Chinese": [{ q: "room" }, { q: "n" }, { q: "箱子" }],
  "common words that few titles or none have together": [
    { q: "room hall" },
    { q: "v7x 箱" },
    { q: "room hall v7x n1" },
  ],
  "one author": [{ author: "author7" }],
};

/** The first page, and those that begin half way down and near the end. */
function cursorsOf(server, column, count) {
  const after = (place) => server.sql(`SELECT ${column} FROM catalogue ORDER BY 1 DESC LIMIT 1 OFFSET ${place}`);
  return [{}, { cursor: after(count / 2) }, { cursor: after(count * 0.95) }];
}

const measure = (plan, database) =>
  withServer(plan, { database }, async (server) => {
    const count = plan.brief ? 1000 : 100_000;
    server.sql(publishedLevelsSql(count));
    server.sql("UPDATE catalogue SET words = words || ' u1x' WHERE id % 144 = 0");
    server.sql("INSERT INTO catalogue_words SELECT game, ' u1x', id FROM catalogue WHERE id % 144 = 0");
    if (server.postgres) server.sql("VACUUM ANALYZE");
    const player = await server.account("Reader");
    const pages = Object.entries({ new: "id", popular: "popularity", hard: "hardness" }).flatMap(([order, column]) =>
      cursorsOf(server, column, count).map((cursor) => ({ order, ...cursor })),
    );
    const rows = [];
    for (const [name, queries] of Object.entries(searches)) {
      const medians = [];
      for (const query of queries.flatMap((search) =>
        pages.map((page) => new URLSearchParams({ ...search, ...page })),
      )) {
        medians.push(median(await timesOf(plan.brief ? 1 : 11, () => player.get(`/catalogue/sokoban?${query}`))));
      }
      const what = `a whole request for 50 of ${figure(count)} published levels, in the slowest order and place: ${name}, on ${database}`;
      rows.push({ what, figure: Math.max(...medians), unit: "ms" });
    }
    return rows;
  });

export default async (plan) => [...(await measure(plan, "SQLite")), ...(await measure(plan, "PostgreSQL"))];
