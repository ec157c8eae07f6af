import type { roundsText } from "../../pages/tournaments/rounds/text";

export const rounds: typeof roundsText = {
  before: "请保持此页面打开，比赛开始时会自动进入第一局。",
  waiting: "正在等待对手，对局会自动打开。",
  paused: "你已暂停，不会被安排对局。连续两局没有操作也会自动暂停。",
  pausedNote: "你已暂停，不会被安排对局。",
  inMatch: "你还有一局没有结束。",
  toMatch: "返回对局",
  pause: "暂停",
  goOn: "继续参赛",
  points: "积分",
  warmUp: "热身赛不计分，有对手空闲时即开始正式对局。",
  next: "下一局会自动开始。",
  scoring: "获胜得 100 分，其他名次按你战胜的对手比例得分。连续的极短对局得分较少，较长的贪吃蛇对局得分更多。",
};
