// Turns each protocol/**/NAME.schema.json into src/protocol/**/NAME.ts, and the keys of messages.json into a type.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const schemas = fileURLToPath(new URL("../protocol", import.meta.url));
const output = fileURLToPath(new URL("src/protocol", import.meta.url));
const suffix = ".schema.json";

async function schemasIn(folder) {
  const names = await readdir(join(schemas, folder));
  return names.filter((name) => name.endsWith(suffix)).map((name) => join(folder, name));
}

// The generator skips what the root does not refer to, so a file of bare definitions gets a root that lists them.
function withRoot(schema) {
  if (schema.title) return schema;
  const oneOf = Object.keys(schema.definitions).map((name) => ({ $ref: `#/definitions/${name}` }));
  return { ...schema, title: "Definition", oneOf };
}

export async function generateTypes() {
  await rm(output, { recursive: true, force: true });
  for (const file of [...(await schemasIn(".")), ...(await schemasIn("games"))]) {
    const source = join(schemas, file);
    const types = await compile(withRoot(JSON.parse(await readFile(source, "utf8"))), file, {
      cwd: dirname(source),
      additionalProperties: false,
      bannerComment: `// Generated from protocol/${file}. Do not edit.`,
      format: false,
    });
    const target = join(output, file.replace(suffix, ".ts"));
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, types);
  }
  const groups = JSON.parse(await readFile(join(schemas, "messages.json"), "utf8"));
  const keys = Object.values(groups).flatMap(Object.keys);
  await writeFile(join(output, "messages.ts"), `export type MessageKey = "${keys.join('" | "')}";\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await generateTypes();
