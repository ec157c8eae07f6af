import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { distinctLevels } from "../levels.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timed, timesOf } from "../statistics.mjs";

/** Unlike `fetch`, it does not unpack the answer, which would be timed too. */
async function askForGames(server, headers) {
  const response = await new Promise((done, fail) =>
    get(new URL("/api/v1/games", server.url), { headers }, done).on("error", fail),
  );
  if (response.statusCode >= 400) throw new Error(`GET /games answered ${response.statusCode}.`);
  let bytes = 0;
  for await (const piece of response) bytes += piece.length;
  return { tag: response.headers.etag, bytes };
}

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const [files, each] = plan.brief ? [2, 50] : [10, 5000];
    let collection;
    for (let file = 0; file < files; file++) {
      const path = join(server.folder, `pack${file}.sok`);
      writeFileSync(path, distinctLevels(each, file * each));
      ({ collection } = JSON.parse(server.command("sokoban", "import", path, "--json")));
    }
    const gzip = { "Accept-Encoding": "gzip" };
    const firstMs = await timed(() => askForGames(server, gzip));
    const { tag, bytes } = await askForGames(server, gzip);
    const usually = async (ask) => median(await timesOf(20, ask));
    const again = (headers) => usually(() => askForGames(server, headers));
    const guest = await server.guest();
    const pick = async () => {
      await guest.get("/games/sokoban/collections");
      await guest.get(`/games/sokoban/collections/${collection}?limit=60`);
    };
    const what = `\`GET /games\` with ${figure(files * each)} installed levels`;
    return [
      { what: `${what}, the first time`, figure: firstMs, unit: "ms" },
      { what: `${what}, again`, figure: await again(gzip), unit: "ms" },
      { what: `${what}, again and not compressed`, figure: await again({}), unit: "ms" },
      { what: `${what}, again with its ETag`, figure: await again({ "If-None-Match": tag }), unit: "ms" },
      { what: `${what}, compressed`, figure: bytes / 1024, unit: "KiB" },
      { what: "the two requests of the page that lists those levels", figure: await usually(pick), unit: "ms" },
    ];
  });
