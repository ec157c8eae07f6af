import type { snakeText } from "../text";

export const snake: typeof snakeText = {
  name: "贪吃蛇",
  tagline: "没有格子，只有油门。",
  classic: { name: "经典", about: "得分高者胜，同分比用时。" },
  arena: { name: "竞技场", about: "所有人同场竞技。活到最后者胜；满三分钟则最长者胜。" },
  guide: "控制方向去吃苹果，每吃一个都会变长。别撞墙，也别撞上任何蛇身，包括你自己的。按住加速键可以跑得更快。",
  survived: "存活时间",
  length: "长度",
  you: "你",
  awaitingPlayers: "服务器已重启，玩家回来后游戏继续。",
  deaths: { wall: "撞墙了", body: "咬到自己了", snake: "撞上别的蛇了", head: "迎头相撞落败", left: "已退出" },
  field: "贪吃蛇场地",
  steer: "转向",
  boost: "加速",
  pause: "暂停",
  resume: "继续",
  paused: "已暂停",
  pausesLeft: (count) => (count === 0 ? "再暂停一次，本局将不计排名。" : `还可暂停 ${count} 次，不影响排名。`),
  unranked: "已暂停四次，本局不计排名。",
  explainTime: (time) => `成绩用时 ${time} 只计移动的时间，算到最后一次吃到食物为止。`,
  lostLinesLeft: (count) =>
    count === 0 ? "连接曾中断。再中断一次，本局将不计排名。" : `连接曾中断。还可中断 ${count} 次，不影响排名。`,
  lostTooOften: "连接已中断十一次，本局不计排名。",
  confirmEnd: "以当前得分结束本局？",
  touchHelp: "在任意位置滑动即可转向。",
  endings: { wall: "撞墙了", body: "咬到自己了", full: "场地填满了！", resigned: "对局已结束" },
};
