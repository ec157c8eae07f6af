import { translated } from "../../text/language";

const en = {
  name: "Sokoban",
  tagline: "Push every box home.",
  pushes: "Pushes",
  race: "The same level for all. The first to push every box home wins. Your later solo results on that level are ranked only if they beat the solutions that you saw.",
  firstLevel: { name: "First Push", about: "A box on a goal is locked there." },
};

/** The little that the home page needs. The rest is in text.ts, which loads with the game. */
export const brief = translated("sokobanBrief", en);
