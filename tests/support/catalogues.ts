import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { earlyModules } from "../../client-web/early-modules.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const readSource = (path: string) => readFileSync(join(root, path), "utf8");

export const filesUnder = (folder: string): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );

/** Runs some code with the client's modules in Node, as if in a browser of this language, and returns its exports. */
export async function runClient(language: string, contents: string, plugins = []) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    define: { "navigator.languages": JSON.stringify([language]) },
    bundle: true,
    format: "esm",
    write: false,
    plugins,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}

const languageModule = "./client-web/src/text/language";

/** Every catalogue that the client gives to `translated`, by name. */
export async function englishCatalogues() {
  const users = filesUnder("client-web/src").filter((path) => /\btranslated(<\w+>)?\("/.test(readSource(path)));
  const contents = `export const catalogues = {}, language = "en", translated = (name, en) => (catalogues[name] = en);`;
  const recorder = {
    name: "recorder",
    setup: (bundler) => bundler.onLoad({ filter: /text.language\.ts$/ }, () => ({ contents })),
  };
  const imports = users.map((path) => `import "./${path}";`).join("");
  return (await runClient("en", `${imports} export { catalogues } from "${languageModule}";`, [recorder])).catalogues;
}

/** The names of the catalogues that can be read before the rest of a language has come. */
export async function earlyCatalogues() {
  const entry = "client-web/src/boot.ts";
  const options = { absWorkingDir: root, entryPoints: [entry], outdir: "unwritten", write: false };
  const { metafile } = await build({ ...options, bundle: true, format: "esm", metafile: true });
  const sources = [...earlyModules(metafile, entry)].filter((path) => path.startsWith("client-web/src/"));
  return sources.flatMap((path) => readSource(path).match(/(?<=\btranslated\(")\w+/g) ?? []);
}

/** The catalogues of every other language, by its tag. */
export async function translations() {
  const { languages } = await runClient("en", `export { languages } from "${languageModule}";`);
  const all = {};
  for (const { tag, loadFirst, loadRest } of languages.slice(1)) {
    all[tag] = { ...(await loadFirst()).catalogues, ...(await loadRest()).catalogues };
  }
  return all;
}

/** Every string and function in a catalogue, by its path. */
export function entriesOf(part: unknown, path = ""): [string, unknown][] {
  if (typeof part !== "object") return [[path, part]];
  return Object.entries(part).flatMap(([key, inner]) => entriesOf(inner, path ? `${path}.${key}` : key));
}

/** What a reader of this language is shown for a message of the server's. */
export async function messageTranslator(language: string): Promise<(message: object) => string | undefined> {
  const code = `
    import { loadLanguage, loadRestOfLanguage } from "${languageModule}";
    await loadLanguage();
    await loadRestOfLanguage();
    export const { wordMessage } = await import("./client-web/src/text/from-server");`;
  return (await runClient(language, code)).wordMessage;
}
