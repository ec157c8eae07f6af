import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { standingsOf } from "../support/tournaments";
import { expectAccessible } from "./support/axe";
import {
  expectDrafts,
  expectLoaded,
  importCode,
  openLevel,
  ready,
  solved,
  straight,
  verdict,
} from "./support/manufactoria";
import { button, link, overflow, untilVariantsListed } from "./support/pages";
import { expect, test } from "./support/test";
import { logInAs } from "./support/together";

const phone = { viewport: { width: 360, height: 640 } };
const names = ["Ada Byron", "李明", "Ben Okri", "Cleo Park"];
const ownDraft = "c12:6f3;";
const cellsOf = (page: Page, name: string) => page.getByRole("row", { name }).locator("td[data-state]");

async function submit(page: Page, parts: string) {
  await ready(page);
  await importCode(page, parts);
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Submit").click();
}

test("a class goes from pasted names, through a restart, to a marked assignment and its CSV", async ({
  page: teacher,
  wire,
  server,
  site,
  newDevice,
}) => {
  await logInAs(teacher, await server.account("Teacher"), site);
  await openLevel(teacher, "starts-with-blue", ownDraft);
  await expectDrafts(teacher, "starts-with-blue", [`Draft 1 ${ownDraft}`]);

  await teacher.goto("/groups");
  await teacher.getByLabel("Name of the group").fill("Class 7b");
  await button(teacher, "Make a group").click();
  await link(teacher, "Add accounts from a list").click();
  await teacher.getByLabel("List of names").fill(names.join("\n"));
  await button(teacher, "Make 4 accounts").click();
  await expect(teacher.locator(".login-card-name")).toHaveText(names);
  const passwords = await teacher.locator(".login-card-password").allInnerTexts();
  await button(teacher, "Done").click();

  await link(teacher, "New tournament").click();
  await teacher.getByLabel("Name").fill("Homework");
  await teacher.getByLabel("Manufactoria").check();
  await untilVariantsListed(teacher);
  await teacher.getByLabel("Set as an assignment").check();
  await button(teacher, "Make the tournament").click();
  await expect(teacher.getByRole("alert")).toHaveText("Choose at least one variant.");
  await teacher.getByRole("checkbox", { name: "All of" }).first().check();
  const chosen = teacher.getByRole("button", { name: "Drop" });
  while ((await chosen.count()) > 5) await chosen.last().press("Enter");
  await expectAccessible(teacher, "form");
  await button(teacher, "Make the tournament").click();
  await link(teacher, "Sheet").click();
  const id = teacher.url().split("/").at(-2);
  await expect(cellsOf(teacher, "Ada Byron")).toHaveText(Array(5).fill(/Untouched/));

  const ada = await newDevice(phone);
  await ada.goto(`/card#${new URLSearchParams({ name: names[0] })}`);
  await ada.getByLabel("Password on the card").fill(passwords[0]);
  await button(ada, "Log in").click();
  await ada.getByRole("link", { name: "Homework" }).click();
  await expect(ada.getByText("only its host sees the standings")).toBeVisible();

  // She opens a level without having entered, and is told so.
  await ada.goto("/play/manufactoria/accept-all");
  await button(ada, "Play without it counting").click();
  await ada.reload();
  await expect(ada.getByText("This match does not count")).toBeVisible();
  await ready(ada);
  await link(ada, "Homework").click();
  await ada.goto("/play/manufactoria/accept-all");
  await expectAccessible(ada, "question");
  await button(ada, "Enter and play").click();
  await submit(ada, straight);
  await solved(ada).getByRole("link", { name: "Next level" }).click();
  await expect(ada).toHaveURL(/starts-with-blue/);
  await submit(ada, straight);
  await expect(verdict(ada)).toBeVisible();
  await link(ada, "Homework").click();
  await expect(ada.getByRole("list", { name: "Your results" }).getByRole("listitem")).toHaveText([
    /Parts\s3/,
    /Unfinished/,
    ...Array(3).fill(/Untouched/),
  ]);
  await ada.close();

  await server.restart();
  for (const [index, code] of [
    [1, straight],
    [2, ownDraft],
  ] as const) {
    const pupil = await server.anonymous().enter("/logins", { name: names[index], password: passwords[index] });
    await pupil.post(`/tournaments/${id}/entrants`);
    const match = await pupil.start("manufactoria", "accept-all");
    await match.act({ kind: "load", code });
    match.send({ kind: "submit" });
    await (code === straight ? match.result() : match.resign());
  }

  await teacher.setViewportSize(phone.viewport);
  const states = (name: string) =>
    cellsOf(teacher, name).evaluateAll((cells) => cells.slice(0, 2).map((cell) => cell.dataset.state));
  await expect
    .poll(() => Promise.all(names.map(states)))
    .toEqual([
      ["solved", "tried"],
      ["solved", "untouched"],
      ["tried", "untouched"],
      ["untouched", "untouched"],
    ]);
  expect((await overflow(teacher)).x).toBe(0);
  await expectAccessible(teacher, "sheet");

  // The teacher has solved neither level. One machine is in a finished match, and one is not.
  for (const [name, column] of [
    ["李明", 0],
    ["Ada Byron", 1],
  ] as const) {
    await cellsOf(teacher, name).nth(column).getByRole("link").click();
    await teacher.getByRole("button", { name: /Show the replay|Watch anyway/ }).click();
    await expect(teacher.getByText(`This is the machine of ${name}.`)).toBeVisible();
    await expectLoaded(wire, straight);
    await teacher.locator("#cell-11-7").click();
    await expect(button(teacher, "Submit")).toContainText("4 parts");
    await teacher.goBack();
  }
  await expectDrafts(teacher, "accept-all", []);
  await expectDrafts(teacher, "starts-with-blue", [`Draft 1 ${ownDraft}`]);

  const download = teacher.waitForEvent("download");
  await link(teacher, "Download CSV").click();
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv[0]).toBe("\ufeff");
  const lineOf = (name: string) => csv.split("\r\n").find((line) => line.includes(name));
  expect(names.map((name) => lineOf(name).match(/solved|tried/g))).toEqual([
    ["solved", "tried"],
    ["solved"],
    ["tried"],
    null,
  ]);

  // After the end she removes a pupil, and shows the class the standings.
  await link(teacher, "Tournament").click();
  const confirm = async (label: string, answer = label) => {
    await button(teacher, label).first().click();
    await teacher.getByRole("dialog").getByRole("button", { name: answer }).click();
  };
  await confirm("End now");
  await expect(teacher.getByRole("heading", { name: "win" }).or(teacher.getByText("A tie")).first()).toBeVisible();
  await link(teacher, "Sheet").click();
  await confirm("Remove 李明", "Remove");
  await expect(cellsOf(teacher, "李明")).toHaveCount(0);
  await link(teacher, "Tournament").click();
  const ben = await server.anonymous().enter("/logins", { name: names[2], password: passwords[2] });
  expect(await standingsOf(ben, { path: `/tournaments/${id}` })).toEqual([]);
  await confirm("Show the standings");
  await expect.poll(() => standingsOf(ben, { path: `/tournaments/${id}` })).toEqual(["1 Ada Byron", "- Ben Okri"]);
});
