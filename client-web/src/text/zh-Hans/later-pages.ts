import type { dailyText } from "../../pages/daily/text";
import type { leaderboardsText } from "../../pages/leaderboards/text";
import type { profileText } from "../../pages/profile/text";
import type { replayText } from "../../pages/replay/text";
import type { stakesText } from "../../pages/stakes/text";
import type { offersText } from "../../pages/together/text";
import type { tvText } from "../../pages/tv/text";
import type { watchText } from "../../pages/watch/text";
import { date, day, number } from "./format";

export const daily: typeof dailyText = {
  heading: "每日挑战",
  day,
  today: (today) => `${day(today)}（UTC）`,
  next: "距下次挑战",
  lead: "人人设定相同，随机各不相同，每人一次机会。",
  needsAccount: "参加每日挑战需要账号。",
  fresh: "今天还没挑战。",
  unfinished: "你的挑战还没完成。",
  spent: "今天的机会已用完。",
  play: "挑战",
  goOn: "继续",
  result: "你的成绩",
  inGame: (action, game) => `${action}：${game}`,
  rules: ["只有一次机会，一开始就算用掉。", "不能撤销，也没有提示。", "如果中途离开，请在当天结束前回来。"],
  start: "开始挑战（仅一次）",
  notNow: "以后再说",
  none: "这款游戏没有每日挑战。",
  earlier: "前一天",
  later: "后一天",
  nobody: "没有人完成这次挑战",
  nobodyHint: "这一天已经结束。",
};

export const leaderboards: typeof leaderboardsText = {
  players: "玩家类型",
  people: "真人",
  bots: "机器人",
  botsNote: "机器人与真人分开排名。",
  rating: "等级分",
  matches: "场次",
  ratingNote: "根据账号之间的对局计算。与五位不同的对手交手之前为暂定分，排在其他人之后。",
  provisional: "暂定",
  noRatings: "还没有人获得等级分",
  noRatingsHint: "与另一个账号对战一局即可获得。",
  points: "积分",
  solved: "通关数",
  pointsNote: "每关计入排名的解法得 50 分，越接近最佳成绩，加分越多，最多再加 50 分。",
  noPoints: "还没有人获得积分",
  noPointsHint: "通过一关即可获得。",
  replay: "回放",
  replayOf: (name) => `${name} 的回放`,
};

export const profile: typeof profileText = {
  since: (created) => `${date(created)}加入。`,
  ownedBy: "机器人，主人是",
  house: "本服务器自带的机器人，不参与排名。",
  guest: "游客，不上排行榜。",
  bests: "最佳成绩",
  rating: "等级分",
  ratings: "等级分",
  provisional: "暂定",
  noRatings: "还没有计等级分的对局。",
  rated: (rank, matches) => `第 ${number(rank)} 名 · ${number(matches)} 场`,
  points: "积分",
  placed: (rank, solved) => `第 ${number(rank)} 名 · 已通关 ${number(solved)}`,
  progress: "解谜进度",
  solved: (solved, levels) => `已通关 ${number(solved)}/${number(levels)}`,
  recent: "最近对局",
  withdrawn: "更早的不计排名的成绩",
  noRecent: "还没有完成的对局。",
  place: (rank, seats) => `${seats}\u00a0人中第\u00a0${rank}\u00a0名`,
  unranked: "不计排名",
  bots: {
    heading: "我的机器人",
    lead: "机器人是用自己的令牌参加游戏的程序。它带有标记，并与真人分开排名。",
    name: "机器人名称",
    make: "创建机器人",
    renew: "更换令牌",
    confirmRenew: (name) => `为“${name}”更换令牌？旧令牌将立即失效。`,
    remove: "删除",
    confirmRemove: (name) => `删除“${name}”？删除后无法恢复。`,
    token: (name) => `“${name}”的令牌`,
    tokenLead: "令牌只显示这一次，拿到它的人都能以这个机器人的身份游戏。你的程序应这样发送：",
    copy: "复制令牌",
  },
};

export const replay: typeof replayText = {
  title: (match) => `回放：${match}`,
  replay: "回放",
  controls: { position: "进度", back: "后退一步", forward: "前进一步" },
  step: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
  speed: (speed) => `${number(speed)}×`,
  speedLabel: "速度",
  outcome: "最终成绩",
  wholeMatch: "上方的时钟显示的是整局的时间。",
  download: "下载",
  copyLink: "复制链接",
  keys: { play: "播放", step: "单步", jump: "跳转", speed: "速度", ends: "回到开头、跳到结尾" },
  spoiler: "谢绝剧透",
  spoilerHint: "关卡的回放在你通关后开放，比赛中的对局在比赛结束后开放。",
  notOver: "对局仍在进行",
  notOverHint: "结束后即可观看回放。",
  watchLive: "去观战",
};

export const offers: typeof offersText = {
  lead: "快速匹配在线的玩家，或者开个房间把链接发给朋友。大家都不需要账号。",
  quickIn: (game) => `快速匹配：${game}`,
  variant: "模式",
  seats: "人数",
  seatCount: (seats) => `${seats} 人`,
  botsFill: "空位可以由系统机器人补上。",
  onlyHost: "我只当房主",
  openRoyale: "开一局大逃杀",
};

export const watch: typeof watchText = {
  liveMatches: "正在进行的对局",
  openTv: "贪吃蛇大屏",
};

export const tv: typeof tvText = {
  title: "贪吃蛇大屏",
  lights: { live: "直播中", paused: "已暂停", over: "已结束", replay: "回放", house: "演示" },
  played: (date) => `${date}的对局`,
  standIn: "有人开局之前，先由机器人演示。",
  players: (count) => `${number(count)} 名玩家`,
  record: "新纪录",
  quickLobby: (count) => `${number(count)} 人在等竞技场开局，选“快速匹配”即可加入。`,
  fullScreen: "全屏",
  leaveFullScreen: "退出全屏",
  leave: "退出大屏",
  waiting: "等待开局",
  waitingHint: "下一局贪吃蛇会显示在这里。",
  playAt: "一起来玩",
};

export const stakes: typeof stakesText = {
  label: "本局看点",
  rank: "名次",
  next: "下一个目标",
  ownBest: "自己的最佳成绩",
  nobodyAhead: "前面没有人",
  record: "纪录",
  dailyRecord: "今日最佳",
  none: "暂无",
  passed: { best: "已超过个人最佳！", record: "已超过纪录！" },
  guest: "游客，不上排行榜",
  bot: "与机器人一起排名",
  unranked: "本局不计排名",
  moves: (count) => `第 ${number(count)} 步`,
  pace: (lead, at) =>
    lead === 0 ? `${at}：与纪录持平。` : `${at}：比纪录${lead > 0 ? "多" : "少"} ${number(Math.abs(lead))} 分。`,
  alone: (score, at) => `${at}：${number(score)} 分。`,
  reactions: { label: "表情", cheer: "加油", love: "喜欢", fire: "太强了", laugh: "哈哈", wow: "哇" },
  again: (name) => `${name} 又开了一局。`,
  watchNext: "观看下一局",
  waitForNext: "等待下一局",
  notPlaying: (name) => `${name} 现在没有在玩`,
  comesHere: "下一局会自动显示在这里，会泄露解法的除外。",
  profile: "个人主页",
  watchLive: "去观战",
  copyLive: "复制直播链接",
};
