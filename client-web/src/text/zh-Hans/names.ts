import type { wordsText } from "../../pages/admin/words-text";
import type { guestNameText } from "../../pages/guest-name/text";
import type { lobbyToolsText } from "../../pages/together/lobby-tools-text";

export const guestName: typeof guestNameText = {
  heading: "怎么称呼你？",
  name: "你的名字",
  hint: "这里的所有人都能看到它，并会标注为游客。无需密码。",
  go: "继续",
  skip: "跳过",
  change: "修改名字",
  save: "保存",
};

export const lobbyTools: typeof lobbyToolsText = {
  lock: "锁定房间",
  unlock: "解锁房间",
  removeSomebody: "移出玩家",
  find: "查找名字",
  players: "玩家",
  nobody: "没有可以移出的玩家。",
  more: (count) => `输入名字可查找其余 ${count} 位。`,
  remove: "移出",
  removeNamed: (name) => `移出 ${name}`,
  confirm: (name) => `移出 ${name}？对方将无法再回到这个房间，也不能参加再战。`,
  hint: "游客可能换一个浏览器再进来。锁定房间即可挡住所有新来的人。",
};

export const adminWords: typeof wordsText = {
  name: "词表",
  lead: "新的名字和标题不能含有中英文粗话，变形写法也不行。已有的名字在你改名之前保持不变。",
  word: "词语或名字",
  refuse: "禁用",
  allow: "允许",
  refused: "本站另外禁用的词",
  allowed: "本站允许的词",
  none: "暂无。",
  forget: (word) => `删除 ${word}`,
  acts: { refuse_word: "禁用了一个词", allow_word: "允许了一个词", delete_word: "删除了一个词" },
};
