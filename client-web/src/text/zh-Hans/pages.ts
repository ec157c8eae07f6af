import type { dailyText } from "../../pages/daily/text";
import type { leaderboardsText } from "../../pages/leaderboards/text";
import type { matchText } from "../../pages/match/text";
import type { togetherText } from "../../pages/match/together/text";
import type { profileText } from "../../pages/profile/text";
import type { replayText } from "../../pages/replay/text";
import type { shownText } from "../../pages/shown/text";
import type { offersText } from "../../pages/together/text";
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
  ratingNote: "根据账号之间的对局计算，中途退出按最后一名计。",
  noRatings: "还没有人获得等级分",
  noRatingsHint: "与另一个账号对战一局即可获得。",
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
  noRatings: "还没有计等级分的对局。",
  rated: (rank, matches) => `第 ${number(rank)} 名 · ${number(matches)} 场`,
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
  transport: { position: "进度", back: "后退一步", forward: "前进一步" },
  step: (step, steps) => `第 ${number(step)} 步，共 ${number(steps)} 步`,
  speed: (speed) => `${number(speed)}×`,
  speedLabel: "速度",
  outcome: "最终成绩",
  wholeMatch: "上方的时钟显示的是整局的时间。",
  download: "下载",
  copyLink: "复制链接",
  keys: { play: "播放", step: "单步", jump: "跳转", speed: "速度", ends: "回到开头、跳到结尾" },
  spoiler: "谢绝剧透",
  spoilerHint: "关卡的回放在你通关后开放。",
  notOver: "对局仍在进行",
  notOverHint: "结束后即可观看回放。",
  watchLive: "去观战",
};

export const shown: typeof shownText = {
  toBeat: (solutions) => `你已看过解法，成绩须胜过“${solutions}”才计排名。`,
  or: "”或“",
  freeHints: "每一关的前两次提示只影响所在的那一局。",
  autoplay: "自动演示会让你看到解法。",
  thirdHint: "同一关从第三次提示起，就算你看过了解法。",
  costsLevel: "本局将不计排名；以后在这一关，成绩须胜过这个解法才计排名。",
  heading: "这可能影响你的排名",
  replay: (solutions) =>
    `观看这个回放就算看过解法。此后你在这一关的成绩须胜过“${solutions}”才计排名，已有的排名不受影响。`,
  watch: "哪怕只看一眼，也算看过场上玩家的解法。此后你在这一关的成绩须胜过这些解法才计排名。",
  join: "比赛中你会看到对手的解法。此后你单人玩这一关，成绩须胜过这些解法才计排名。",
  agree: { replay: "观看回放", watch: "仍要观战", join: "仍要加入" },
  decline: "以后再说",
};

export const offers: typeof offersText = {
  lead: "快速匹配在线的玩家，或者开个房间把链接发给朋友。大家都不需要账号。",
  quickIn: (game) => `快速匹配：${game}`,
  variant: "模式",
  seats: "人数",
  seatCount: (seats) => `${seats} 人`,
};

export const watch: typeof watchText = {
  liveMatches: "正在进行的对局",
  openTv: "贪吃蛇大屏",
  live: "直播中",
  over: "已结束",
  fullScreen: "全屏",
  leaveFullScreen: "退出全屏",
  leave: "退出大屏",
  waiting: "等待开局",
  waitingHint: "下一局贪吃蛇会显示在这里。",
  playAt: "一起来玩",
};

export const match: typeof matchText = {
  howToPlay: "玩法说明",
  howToPlayGame: (game) => `玩法说明：${game}`,
  keys: "按键",
  showHelp: "显示本说明",
  understood: "知道了",
  start: "开始",
  sound: "音效",
  newBestIn: (measure) => `${measure}刷新了个人纪录。`,
  settings: "设置",
  letterKeys: "字母、数字和标点快捷键",
  letterKeysHint: "使用语音输入或容易误按时可关闭。",
  arrowButtons: "方向按钮",
  arrowButtonsHint: "用来代替滑动和拖动。",
  gameArea: (game) => `${game}。在这里用键盘操作，按问号键查看按键列表。`,
  won: "干得漂亮！",
  choice: {
    lead: (count) => `你在这里有 ${count} 局未结束的对局，最新的排在最前。请选择一局，其余的会保留。`,
    goOn: (index) => `继续第 ${index} 局`,
  },
};

export const together: typeof togetherText = {
  lobby: {
    private: "私人房间",
    quick: "快速匹配",
    invite: "邀请玩家",
    typeCode: (address) => `打开 ${address} 并输入`,
    orLink: "或者发送这个链接",
    copyLink: "复制链接",
    seats: "座位",
    taken: (taken, seats) => `已入座 ${taken}/${seats}`,
    free: "空位",
    host: "房主",
    beginsIn: (seconds) => `${seconds} 秒后开始`,
    seeking: "正在等待其他玩家，有人加入 10 秒后开始。",
    alone: "正在等待玩家，坐满后自动开始。",
    ready: "人到齐就可以开始了。",
    hostStarts: (host) => `等待 ${host} 开始游戏，坐满后也会自动开始。`,
    hostAway: (host) => `正在等待 ${host} 回来，房主身份最多保留一分钟。`,
    begin: "立即开始",
    addBot: "添加机器人",
    fill: "用机器人补满",
    leave: "离开房间",
    sit: "入座",
  },
  you: "你",
  timeLeft: "剩余时间",
  place: "名次",
  placeOf: (rank, seats) => `${rank}/${seats}`,
  standings: "实时排名",
  statuses: { done: "已完成", left: "已退出" },
  awaitingPlayers: "服务器已重启，玩家回来后比赛继续。",
  watchAll: "查看所有人",
  watchOwn: "只看自己",
  leave: "退出对局",
  confirmLeave: "退出这场对局？将按最后一名计。",
  final: {
    label: "最终排名",
    youWin: "你赢了！",
    wins: (winners) => `${winners.map(({ name }) => name).join("、")} 获胜`,
    draw: "平局",
    rank: "名次",
    player: "玩家",
    rating: "等级分",
    change: (by) => `${by < 0 ? "−" : "+"}${number(Math.abs(by))}`,
    rematch: "再战一局",
    replay: "回放",
    alive: "存活",
    wantRematch: (players) => `等待再战：${players.map(({ name }) => name).join("、")}`,
    rematchBegun: "新的一局已经开始。",
    watchRematch: "去观战",
    playRematch: "继续",
  },
};
