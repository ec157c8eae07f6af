import { translated } from "../../text/language";

const en = {
  liveMatches: "Live matches",
  openTv: "Snake TV",
};

export const watchText = translated("watch", en);
