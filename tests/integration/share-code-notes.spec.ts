import { expect, test } from "../support/fixtures";
import { tickhall } from "../support/program";

const parts = "c12:6f3;c12:7f3;c12:8f3;";
const link = `?lvl=1&code=${parts}`;
const customLink = `?lvl=32&code=${parts}&ctm=Blue;Let_it_pass;b:*;5;1;0;`;

const notes = [
  " 3 parts",
  " - smallest, by far",
  "\t3\t4",
  " very small",
  "\nSize & speed record:",
  "\nparts=3; time=4",
  "\nTime 1:05 fastest",
];

test("a note after a code is passed over in a file", async ({ server }) => {
  const guest = await server.guest();
  // The levels of the 2010 game take long to judge, so these are for one that lists its tapes.
  const codes = [customLink, customLink.slice(0, -1), `?ctm=Blue;Let_it_pass;b:*;5;1;0;&code=${parts}`];
  const file = codes.flatMap((code) => notes.map((note) => code + note)).join("\n");
  const { body } = await guest.post("/checks?game=manufactoria", file);
  expect(body.reports.map(({ verdict }) => verdict)).toEqual(Array(codes.length * notes.length).fill("correct"));
});

test("a note after a code is passed over in a match, and a broken last part is not", async ({ server }) => {
  const match = await (await server.guest()).start("manufactoria", "accept-all");
  const countAfter = async (code: string) => {
    await match.act({ kind: "load", code: "" });
    return (await match.act({ kind: "load", code })).state.machine.count;
  };
  for (const code of [link, parts, parts.slice(0, -1)]) {
    for (const note of notes) expect(await countAfter(code + note), code + note).toBe(3);
  }
  expect(match.socket.all("error")).toEqual([]);
  for (const broken of [" c12:9", "\nc12;9f3;", "4 parts"]) expect(await countAfter(link + broken), broken).toBe(0);
});

test("the command line passes over a note too", async () => {
  const { stdout } = await tickhall(["manufactoria", "check", `${link} 3 parts`, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "correct", parts: 3 });
});
