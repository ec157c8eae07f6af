// @ts-nocheck
import type { text2048 } from "../../games/2048/text";
import type { hanoiText } from "../../games/hanoi/text";
import type { brief as manufactoriaWords } from "../../games/manufactoria/text/brief";
import type { puzzleText } from "../../games/puzzle/text";
import type { snakeText } from "../../games/snake/text";
import type { brief as sokobanWords } from "../../games/sokoban/brief";
import { number } from "./format";

export const snake: typeof snakeText = {
  name: "贪吃蛇",
  tagline: "没有格子，没有刹车，还能加速。",
  classic: { name: "经典", about: "得分高者胜，同分比用时。" },
  arena: { name: "竞技场", about: "所有人同场竞技。活到最后者胜；满三分钟则最长者胜。" },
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
  touchHelp: "在任意位置滑动即可转向。",
  endings: { wall: "撞墙了", body: "咬到自己了", full: "场地填满了！", resigned: "对局已结束" },
};

export const game2048: typeof text2048 = {
  name: "2048",
  tagline: "滑动，合并，翻倍。",
  classic: { name: "经典", about: "得分高者胜，同分比步数。" },
  crowded: { name: "拥挤", about: "开局四个方块，出 4 的机会翻倍。" },
  race: "所有人的方块都一样，三分钟内得分最高者胜。",
  sized: (size) => `${size} × ${size}`,
  details: {
    classic: "常规的 4 × 4",
    crowded: "开局四个方块，4 更多",
    "3x3": "一分钟一局",
    "5x5": "失误了也有余地",
    "6x6": "漫长的攀登",
    "8x8": "几乎没有尽头",
  },
  board: "棋盘",
  emptyCell: "空",
  slide: "滑动",
  lastMove: (direction) => `上一步：${direction}`,
  startOver: "重新开局",
  confirmStartOver: (score) => `重新开局？本局将结束，${number(score)} 分仍然有效。`,
  confirmEnd: (score) => `结束本局？${number(score)} 分仍然有效。`,
  won: "2048！继续加油",
  stuck: "无路可走了",
  resigned: "对局已结束",
  touchHelp: "在任意位置滑动即可移动方块。",
  merged: (values) => `合成了 ${values.join("、")}。`,
  added: (value, row, column) => `第 ${row} 行第 ${column} 列出现了 ${value}。`,
  moved: (direction) => `${direction}。`,
  undone: "已撤销一步。",
  hint: (direction) => `提示：${direction}`,
  score: (score) => `得分 ${number(score)}。`,
};

export const hanoi: typeof hanoiText = {
  name: "汉诺塔",
  tagline: "一次一个圆盘，搬走整座塔。",
  tower: { group: "整塔开局", name: (count) => `${count}\u00a0层` },
  scrambled: { group: "乱序开局", name: (count) => `乱序\u00a0${count}\u00a0层` },
  about: "步数少者胜，步数相同比用时。",
  race: "所有人的乱序开局都一样，最先叠好塔者胜。",
  minimum: "最少步数",
  atBest: (count) => `最少 ${number(count)} 步`,
  minimumIs: (count) => `最少只需 ${number(count)} 步。`,
  newMatch: "新开一局",
  confirmNewMatch: (count) => `已经走了 ${number(count)} 步，要放弃本局吗？`,
  confirmRestart: (count) => `已经走了 ${number(count)} 步，要重来吗？此操作无法撤销。`,
  perfect: "完美！",
  solved: "通关",
  resigned: "对局已结束",
  pegKeys: "拿起、放下、取消",
  escape: "Esc",
  touchHelp: "拖动或点按圆盘，把它们移到小旗处。",
  peg: (peg, isGoal, held) =>
    `${peg} 号柱${isGoal ? "（目标）" : ""}：${held.length > 0 ? `从上到下是 ${held.join("、")}` : "空"}`,
  move: (from, to) => `${from}→${to}`,
  holding: (disc, peg) => `已从 ${peg} 号柱拿起 ${disc} 号盘。`,
  moved: (disc, from, to) => `${disc} 号盘从 ${from} 号柱移到 ${to} 号柱。`,
  tooLarge: (disc, below) => `${disc} 号盘不能放在 ${below} 号盘上。`,
  hint: (from, to) => `提示：从 ${from} 号柱移到 ${to} 号柱。`,
  count: (count) => `共 ${number(count)} 步。`,
};

export const puzzle: typeof puzzleText = {
  tools: "解谜工具",
  undo: "撤销",
  redo: "重做",
  restart: "重来",
  giveUp: "放弃",
  confirmGiveUp: "确定放弃？放弃后无法继续。",
  hint: "提示",
  auto: "自动",
  autoplay: "自动演示",
  play: "播放",
  pause: "暂停",
  step: "单步",
  slower: "减速",
  faster: "加速",
  speed: (speed) => `${speed}/秒`,
  speedInFull: (speed) => `每秒 ${speed} 步`,
  withKey: (label, key) => `${label}（${key}）`,
  undoAndRedo: "撤销、重做",
  aids: "提示、自动演示、单步",
  warning: (aid) => `使用${aid}后，本局不计排名，成绩不会登上排行榜。`,
  aidNames: { undo: "撤销", hint: "提示", autoplay: "自动演示" },
  goUnranked: "不计排名，继续",
  unranked: "不计排名",
  thinking: "思考中…",
  noHint: { gave_up: "没有提示：这个局面没能算出解法。", lost: "没有提示：这个局面已无解，请撤销或重来。" },
  best: (best) => `最佳 ${best}`,
  replay: {
    open: "回放",
    list: "步骤",
    position: "当前步",
    count: (step, moves) => `第 ${number(step)} 步，共 ${number(moves)} 步`,
    first: "回到开头",
    back: "后退一步",
    forward: "前进一步",
    last: "跳到结尾",
  },
};

export const sokobanBrief: typeof sokobanWords = {
  name: "推箱子",
  tagline: "把每个箱子推到位。",
  pushes: "推动次数",
  race: "所有人玩同一关，最先把箱子全部推到位者胜。",
  firstLevel: { name: "第一推", about: "箱子到达目标点后即被锁定。" },
};

export const manufactoriaBrief: typeof manufactoriaWords = {
  name: "机器人工厂",
  tagline: "传送带、分拣器和一条纸带。",
  firstLevel: { name: "一路畅通", about: "接受所有纸带。" },
  parts: "零件数",
  time: "用时",
};
