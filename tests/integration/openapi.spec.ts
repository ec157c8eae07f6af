import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { send } from "../support/client";
import { expect, test } from "../support/fixtures";
import { checkAnswer, operations, readOpenApi } from "../support/openapi";
import { repository } from "../support/program";
import { protocolFolder } from "../support/protocol";

// Besides these, `send` checks every answer that any test gets against the file.

const schemaFiles = ["http.schema.json", "common.schema.json"];
const readJson = (file) => JSON.parse(readFileSync(join(protocolFolder, file), "utf8"));
const namesInPath = (path) => [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

const routePattern = /\{(?:\.method = )?"([A-Z]+)",\s+(?:\.path = )?"(\/[^"]*)"/g;

/** A request that gets as far as the login. */
const sample = (path) => path.replace("{game}", "2048").replace(/\{\w+\}/g, "classic");

test("it is valid OpenAPI 3.1, and each reference leads somewhere", async () => {
  const validator = new Validator();
  for (const file of schemaFiles) await validator.addSpecRef(readJson(file), file);
  expect(await validator.validate(readOpenApi())).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  for (const { path, parameters } of operations) {
    const declared = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => name);
    expect(declared, path).toEqual(namesInPath(path));
  }
});

test("it has each route that the server's sources declare, and no other", () => {
  const routesIn = (folder, prefix) =>
    readdirSync(join(repository, folder))
      .flatMap((name) => [...readFileSync(join(repository, folder, name), "utf8").matchAll(routePattern)])
      .map(([, method, path]) => `${method} ${prefix}${path}`);
  const features = readdirSync(join(repository, "server/features"));
  const declared = new Set([
    ...features.flatMap((feature) => routesIn(`server/features/${feature}`, "/api/v1")),
    ...routesIn("server/app", ""),
    "GET /api/v1/ws",
  ]);
  expect([...declared].sort()).toEqual(operations.map(({ method, path }) => `${method} ${path}`).sort());
});

test("the running server takes at each path exactly the documented methods", async ({ server }) => {
  for (const path of new Set(operations.map(({ path }) => path))) {
    if (path === "/api/v1/ws") continue;
    const { headers } = await send(server.url, "PATCH", sample(path));
    const documented = operations.filter((operation) => operation.path === path).map(({ method }) => method);
    expect(headers.allow?.split(", ").sort(), path).toEqual(documented.sort());
  }
});

test("exactly the operations that are documented to need a login refuse a stranger", async ({ server }) => {
  for (const { method, path, parameters, security } of operations) {
    const query = parameters.some(({ name, required }) => required && name === "game" && !path.includes("{game}"));
    const { status } = await send(server.url, method, sample(path) + (query ? "?game=manufactoria" : ""));
    const needsLogin = security.length > 0 && security.every((way) => Object.keys(way).length > 0);
    expect(status === 401, `${method} ${path} answered ${status}`).toBe(needsLogin);
  }
});

test("the check refuses a status, a type, a body, a query, an error or a route that is not documented", () => {
  const json = { "content-type": "application/json" };
  const check = (target, status, body, headers = json) => {
    return () => checkAnswer("GET", `/api/v1${target}`, { status, headers, text: JSON.stringify(body) });
  };
  const error = (code) => ({ error: { code, message: "No." } });
  check("/lobbies/1", 200, { match: "m" })();
  check("/lobbies/1", 404, error("unknown_lobby"))();
  check("/lobbies/1", 503, error("busy"))();
  expect(check("/lobbies/1", 201, { match: "m" })).toThrow("the status 201");
  expect(check("/lobbies/1", 200, { match: "m" }, { "content-type": "text/html" })).toThrow("the type text/html");
  expect(check("/lobbies/1", 200, { match: 1 })).toThrow("Not a CodeBody");
  expect(check("/lobbies/1?seat=2", 200, { match: "m" })).toThrow("the query seat");
  expect(check("/lobbies/1", 404, error("unknown_game"))).toThrow("the error 404 unknown_game");
  expect(check("/lobbies/1", 409, error("busy"))).toThrow("the error 409 busy");
  expect(check("/secrets", 200, {})).toThrow("the status 200");
});

test("the server serves it, with the schemas that it refers to", async ({ server }) => {
  for (const file of ["openapi.json", ...schemaFiles]) {
    const { headers, text } = await send(server.url, "GET", `/${file}`);
    expect(headers["content-type"]).toBe("application/json");
    expect(JSON.parse(text)).toEqual(readJson(file));
  }
});
