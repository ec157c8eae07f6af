import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "../support/fixtures";
import { repository } from "../support/program";
import { readSchema } from "../support/protocol";

const read = (file) => readFileSync(join(repository, file), "utf8");
const exists = (path) => existsSync(join(repository, path));
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

const filesIn = (folder) => readdirSync(join(repository, folder)).map((name) => join(folder, name));
const pages = ["README.md", "CHANGELOG.md", ...filesIn("docs"), ...filesIn("docs/games")].filter((file) =>
  file.endsWith(".md"),
);

/** As GitHub makes them of headings. */
const anchorsOf = (page) =>
  found(read(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  found(read(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { page, link, anchor, file: path ? join(dirname(page), path) : page };
  }),
);

test("the browsers that the manual names are those that the page is built for", () => {
  const claimed = /built for (.*) and later/.exec(read("docs/playing.md"))[1];
  const targets = JSON.parse(/target: (\[.*\])/.exec(read("client-web/build.mjs"))[1]);
  expect(claimed.toLowerCase().replaceAll(" ", "").split(",")).toEqual(targets);
});

test("every link leads to a file, and to a heading in it", () => {
  expect(links.length).toBeGreaterThan(pages.length);
  const broken = links.filter(({ file, anchor }) => !exists(file) || (anchor && !anchorsOf(file).includes(anchor)));
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test("every page and picture is linked from another page", () => {
  const linked = new Set(links.filter(({ page, file }) => page !== file).map(({ file }) => file));
  expect([...pages, ...filesIn("docs/images")].filter((file) => !linked.has(file))).toEqual(["README.md"]);
});

test("every path of the repository that is named exists", () => {
  const path =
    /[` ]((?:client-web|cmake|docker|docs|examples|packaging|protocol|schema|scripts|server|tests)\/[\w./-]*)/g;
  const named = pages.flatMap((page) => found(read(page), path));
  expect(named).toContain("server/games/registry.cpp");
  const filledIn = (name) => name.replace(/\bID\b/, "hanoi").replace("VERSION", "0.1.0");
  expect(named.filter((name) => !exists(filledIn(name)))).toEqual([]);
});

test("it names each command of ./run, and no other", () => {
  const commands = (text) => [...new Set(found(text, /\.\/run ([a-z][a-z-]*)/g))].sort();
  expect(commands(pages.map(read).join("\n"))).toEqual(commands(/<<'TEXT'(.*?)TEXT/s.exec(read("run"))[1]));
});

test("it lists every feature and every worker pool", () => {
  const listedIn = (page, heading) =>
    found(read(page).split(`## ${heading}\n`)[1].split("\n## ")[0], /^\| `(\w+)` \|/gm).sort();
  const features = readdirSync(join(repository, "server/features")).filter((name) => name !== "base");
  expect(listedIn("docs/features.md", "The list")).toEqual(features.sort());
  const pools = found(read("server/app/pools.hpp"), /WorkerPool (\w+)\{/g);
  expect(listedIn("docs/architecture.md", "Worker pools")).toEqual(pools.sort());
});

test("it has every error code and every type of message", () => {
  const codes = readSchema("common.schema.json").definitions.ErrorCode.enum;
  expect(codes.filter((code) => !read("docs/errors.md").includes(`\`${code}\``))).toEqual([]);
  for (const sender of ["client", "server"]) {
    const types = Object.values(readSchema(`${sender}.schema.json`).definitions).map((it) => it.properties.type.const);
    expect(types.filter((type) => !read("docs/protocol.md").includes(`\n| \`${type}\` |`))).toEqual([]);
  }
});
