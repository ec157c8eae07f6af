import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { distinctLevels } from "../levels.mjs";
import { withServer } from "../server.mjs";
import { figure, median, timed, timesOf } from "../statistics.mjs";

export default (plan) =>
  withServer(plan, {}, async (server) => {
    const [files, each] = plan.brief ? [2, 50] : [10, 5000];
    for (let file = 0; file < files; file++) {
      const path = join(server.folder, `pack${file}.sok`);
      writeFileSync(path, distinctLevels(each, file * each));
      server.command("sokoban", "import", path);
    }
    const ask = async (headers) => {
      const response = await server.anonymous().fetch("GET", "/games", undefined, headers);
      if (response.status >= 400) throw new Error(`GET /games answered ${response.status}.`);
      await response.arrayBuffer();
      return response.headers;
    };
    const firstMs = await timed(ask);
    const headers = await ask();
    const again = async (sent) => median(await timesOf(20, () => ask(sent)));
    const what = `\`GET /games\` with ${figure(files * each)} installed levels`;
    return [
      { what: `${what}, the first time`, figure: firstMs, unit: "ms" },
      { what: `${what}, again`, figure: await again(), unit: "ms" },
      {
        what: `${what}, again with its ETag`,
        figure: await again({ "If-None-Match": headers.get("ETag") }),
        unit: "ms",
      },
      { what: `${what}, as sent`, figure: headers.get("Content-Length") / 1024, unit: "KiB" },
    ];
  });
