// Builds the web client into the folder that the server embeds.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { earlyModules } from "./early-modules.mjs";
import { generateTypes } from "./generate-types.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node client-web/build.mjs OUT_DIR");
  process.exit(2);
}
const root = fileURLToPath(new URL(".", import.meta.url));
const outDir = resolve(process.argv[2]);
const entry = "src/boot.ts";
const main = "src/main.tsx";
const app = "src/pages/app.tsx";

async function emit(path, contents) {
  const target = join(outDir, path);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, contents);
  if (!path.endsWith(".png")) await writeFile(`${target}.gz`, gzipSync(contents, { level: 9 }));
}

const options = {
  absWorkingDir: root,
  entryPoints: [entry],
  outdir: join(outDir, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  // The styles need subgrid in Chrome, and :has() in Firefox.
  target: ["chrome117", "firefox121", "safari16"],
  charset: "utf8",
  metafile: true,
  write: false,
};

/**
 * esbuild makes a chunk for each set of importers, which cuts the first download into dozens of tiny files.
 * If every module that loads on demand imports the whole app, which is there by then anyway, the app stays in one piece.
 */
function keepAppWhole(metafile) {
  const onDemand = Object.values(metafile.outputs)
    .map(({ entryPoint }) => entryPoint ?? "")
    .filter((path) => /^src\/(pages|games)\/.*\.tsx?$/.test(path))
    .map((path) => resolve(root, path));
  async function load({ path }) {
    if (!onDemand.includes(path)) return undefined;
    const contents = `${await readFile(path, "utf8")}import ${JSON.stringify(resolve(root, app))};`;
    return { contents, loader: "default" };
  }
  return { name: "keep-app-whole", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, load) };
}

/** Those of these stylesheets that a first visit can need, as one file. */
async function firstStyles(sheets, early) {
  const imports = sheets.filter((path) => early.has(path)).map((path) => `@import "./${path}";`);
  const stdin = { contents: imports.join(""), loader: "css", resolveDir: root };
  return (await build({ ...options, entryPoints: [], entryNames: "first-[hash]", stdin })).outputFiles[0];
}

await generateTypes();
const { metafile: plain } = await build(options);
const { outputFiles, metafile } = await build({ ...options, plugins: [keepAppWhole(plain)] });

const urlOf = (path) => `/${relative(outDir, resolve(root, path))}`;
const outputOf = (source) => Object.entries(metafile.outputs).find(([, out]) => out.entryPoint === source);
const [script, { cssBundle }] = outputOf(entry);
const styles = await firstStyles(Object.keys(metafile.outputs[cssBundle].inputs), earlyModules(plain, entry));
// The entry imports the main module once the reader's language is there, but the two can be fetched together.
const [mainScript, { imports }] = outputOf(main);
const preloads = [mainScript, ...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path)];
const tags = [
  `<link rel="stylesheet" href="${urlOf(styles.path)}">`,
  `<meta name="all-styles" content="${urlOf(cssBundle)}">`,
  `<script type="module" src="${urlOf(script)}"></script>`,
  ...preloads.map((path) => `<link rel="modulepreload" href="${urlOf(path)}">`),
];

await rm(outDir, { recursive: true, force: true });
for (const { path, contents } of outputFiles) {
  // The entry's stylesheet already holds those of the chunks that load on demand.
  if (path.endsWith(".css") && urlOf(path) !== urlOf(cssBundle)) continue;
  await emit(urlOf(path), contents);
}
await emit(urlOf(styles.path), styles.contents);
for (const name of ["openapi.json", "http.schema.json", "common.schema.json"]) {
  await emit(name, await readFile(join(root, "../protocol", name)));
}
const page = await readFile(join(root, "index.html"), "utf8");
await emit("index.html", page.replace("<!-- assets -->", tags.join("\n    ")));
for (const name of await readdir(join(root, "public"))) await emit(name, await readFile(join(root, "public", name)));
