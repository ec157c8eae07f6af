import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cases } from "../bench/sweep/cases.mjs";
import { expect, test } from "../support/fixtures";
import { helps } from "../support/help";
import { repository } from "../support/program";

const read = (file) => JSON.parse(readFileSync(join(repository, "protocol", file), "utf8"));

test("the cases of tests/bench/sweep are of every route, message and subcommand, and of nothing else", async () => {
  const routes = Object.entries(read("openapi.json").paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace("/api/v1", "")}`),
  );
  const { oneOf, definitions } = read("client.schema.json");
  const messages = oneOf.map(({ $ref }) => `message ${definitions[$ref.split("/").at(-1)].properties.type.const}`);
  const commands = (await helps()).filter(({ leaf }) => leaf).map(({ call }) => call);
  const subjects = new Set(cases.map(({ subject }) => subject));
  expect([...subjects].sort()).toEqual([...routes, ...messages, ...commands].sort());
});
