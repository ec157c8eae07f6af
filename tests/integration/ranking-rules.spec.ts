import { englishCatalogues, readSource } from "../support/catalogues";
import { expect, test } from "../support/fixtures";

const manual = readSource("docs/ranking.md");

test("the manual explains every reason for an unranked result", () => {
  const reasons = JSON.parse(readSource("protocol/common.schema.json")).definitions.Unranked.enum;
  for (const reason of reasons) expect(manual).toContain(`\n| \`${reason}\` |`);
});

test("the page's rules have the manual's sections and limits of pace", async () => {
  const { ranking } = await englishCatalogues();
  expect(Object.values(ranking).map(({ heading }) => heading)).toEqual(manual.match(/(?<=^## ).*/gm));
  const limits = [...manual.matchAll(/^\| (Hanoi|2048|Sokoban) \| (\d+) \|/gm)];
  expect(limits).toHaveLength(3);
  for (const [, game, limit] of limits) {
    expect(ranking.pace.paragraphs[0]).toMatch(new RegExp(`${limit} (moves a second )?in ${game}`));
  }
});
