import type { brief as sokobanWords } from "../brief";

export const sokobanBrief: typeof sokobanWords = {
  name: "推箱子",
  tagline: "把每个箱子推到位。",
  pushes: "推动次数",
  race: "所有人玩同一关，最先把箱子全部推到位者胜。之后你单人玩这一关，成绩须胜过竞速中看到的解法才计排名。",
  firstLevel: { name: "第一推", about: "箱子到达目标点后即被锁定。" },
};
