import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { repository } from "./program";

export const protocolFolder = join(repository, "protocol");

/** Readers must ignore fields that they do not know, but our own server may send only what the schema names. */
function forbidUnnamedFields(_key: string, value: unknown) {
  const namesFields = typeof value === "object" && value !== null && "properties" in value;
  return namesFields ? { additionalProperties: false, ...value } : value;
}

export function readSchema(file: string) {
  return JSON.parse(readFileSync(join(protocolFolder, file), "utf8"), forbidUnnamedFields);
}

const ajv = new Ajv({ allErrors: true, allowUnionTypes: true });
addFormats(ajv);
for (const folder of ["", "games/"]) {
  for (const name of readdirSync(join(protocolFolder, folder))) {
    if (name.endsWith(".schema.json")) ajv.addSchema(readSchema(folder + name), `/${folder}${name}`);
  }
}

/** Throws unless `value` fits a definition of protocol/`schema`.schema.json. */
export function check(schema: string, definition: string, value: unknown) {
  const validate = ajv.getSchema(`/${schema}.schema.json#/definitions/${definition}`);
  if (!validate) throw new Error(`protocol/${schema}.schema.json has no ${definition}, for ${JSON.stringify(value)}`);
  if (validate(value)) return;
  const faults = validate.errors?.map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  throw new Error(`Not a ${definition} of ${schema}: ${faults?.join("; ")}\n${JSON.stringify(value)}`);
}

function checkState(game, state) {
  if (state.boards) check("race", "RaceState", state);
  for (const board of state.boards ?? [state]) check(`games/${game}`, "State", board);
}

/** `game` is that of the match that the message is about, where it is known. */
export function checkMessage(sender: "client" | "server", message, game?: string) {
  const type = String(message.type);
  check(sender, `${type.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase())}Message`, message);
  if (type === "joined") check(`games/${game}`, "Setup", message.setup);
  if (type === "frame") checkState(game, message.state);
  if (type === "input" && game) check(`games/${game}`, "Action", message.action);
}

export function checkBody(definition: string, body) {
  check("http", definition, body);
  if (definition === "FramesBody") for (const { state } of body.frames) checkState(body.game, state);
  if (definition !== "Replay") return;
  check(`games/${body.game}`, "Setup", body.setup);
  for (const { action } of body.log) if (action) check(`games/${body.game}`, "Action", action);
}
