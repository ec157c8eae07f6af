import { readFileSync } from "node:fs";

/** A Sokoban file of small levels, each solved by one push. A level's number is written in its walls, so all differ. */
export function distinctLevels(count, first = 0) {
  const level = (number) => {
    const walls = number.toString(2).padStart(18, "0").replaceAll("0", " ").replaceAll("1", "#");
    const edge = "#".repeat(22);
    return [edge, `# ${walls} #`, `#${" ".repeat(20)}#`, `#@$.${" ".repeat(17)}#`, edge, `Title: Room ${number}`];
  };
  return Array.from({ length: count }, (_, index) => level(first + index).join("\n")).join("\n\n");
}

/** A level on which the search for a hint uses all its budget. `shift` moves the player, which makes it another. */
export function hardLevel(shift = 0) {
  const row = (inside) => `#${inside.padEnd(38)}#\n`;
  const scattered = (row(" $".repeat(18)) + row("")).repeat(6);
  const edge = `${"#".repeat(40)}\n`;
  return `${edge}${row("@".padStart(shift + 1))}${scattered}${row(".".repeat(36)).repeat(3)}${edge}`;
}

/** A correct machine for one of Manufactoria's levels. */
export function machineFor(level) {
  const solutions = readFileSync(new URL("../unit/games/manufactoria_solutions.txt", import.meta.url), "utf8");
  return solutions.split(`\n# ${level}\n`)[1].split("\n")[0];
}
