import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";
import { room } from "../support/sokoban";

test("the list of games has an ETag, and follows each import and removal at once", async ({ server }) => {
  const ask = (tag = '"none"') => send(server.url, "GET", "/api/v1/games", { "If-None-Match": tag });
  const sokoban = async (words: string[], input = "") => {
    const { status, stdout, stderr } = await tickhall(["sokoban", ...words, "--data", server.dataFolder], { input });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const bare = await ask();
  const unchanged = await ask(`"other", ${bare.headers.etag}`);
  expect(unchanged).toMatchObject({ status: 304, text: "", headers: { etag: bare.headers.etag } });
  expect(unchanged.headers["content-length"]).toBeUndefined();

  const { collection } = JSON.parse(await sokoban(["import", "-"], `${room}Title: Cellar\n`));
  const installed = await ask(bare.headers.etag);
  expect(installed.text).toContain(`{"id":"${collection}.1","title":"Cellar"}`);

  await sokoban(["import", "-"], `${room}Title: Attic\n`);
  const renamed = await ask(installed.headers.etag);
  expect(renamed.text).toContain(`{"id":"${collection}.1","title":"Attic"}`);

  await sokoban(["remove", collection]);
  expect(await ask(renamed.headers.etag)).toMatchObject({ status: 200, text: bare.text });
  await server.restart();
  expect((await ask(bare.headers.etag)).status).toBe(304);
});
