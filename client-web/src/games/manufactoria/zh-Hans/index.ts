import type { brief as manufactoriaWords } from "../text/brief";

export const manufactoriaBrief: typeof manufactoriaWords = {
  name: "机器人工厂",
  tagline: "传送带、分拣器和一条纸带。",
  firstLevel: { name: "一路畅通", about: "接受所有纸带。" },
  parts: "零件数",
  time: "用时",
};
