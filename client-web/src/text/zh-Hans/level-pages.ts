import type { levelPageText } from "../../pages/level/text";
import type { solutionsText } from "../../pages/solutions/text";

export const levelPage: typeof levelPageText = {
  link: "解法和排行榜",
  linkOf: (level) => `“${level}”的排行榜`,
  allLevels: (game) => `${game}的全部关卡`,
  solved: "已通关",
  unsolved: "你还没有通关。",
  solvedIn: (figures) => `已通关：${figures}`,
  race: "竞速",
  histograms: "成绩分布",
  histogramsHint: "每个账号的最佳成绩。",
  noBins: "还没有计入排名的成绩。",
  thisCode: "这段代码",
  leaderboard: "排行榜",
  more: "周榜、日榜和群组排行榜",
  solutions: "你的解法",
  bestBy: (measure) => `最佳：${measure}`,
  open: "打开",
  openBest: "打开我最好的机器",
  copy: "复制",
  showAll: (count) => `显示全部 ${count} 个`,
  allSolutions: "导出或恢复你的全部解法",
};

export const solutionFiles: typeof solutionsText = {
  link: "我的解法",
  heading: (game) => `你的${game}解法`,
  download: {
    heading: "导出",
    button: "下载我的解法",
    none: "你还没有解法。",
    done: (files) => (files === 1 ? "已保存。" : `已保存为 ${files} 个文件。`),
  },
  restore: {
    heading: "恢复",
    file: "存有你自己解法的文件",
    offer: (count) =>
      `这个文件还含有 ${count} 个解法，它们不会显示。如果这些关卡是你自己通关的，可以把它们记为已通关。`,
    accept: "是我的，恢复它们",
  },
  exports: {
    sokoban: "一个 .sok 文件，包含你通关的所有关卡，其他推箱子程序也能读取。",
    manufactoria: "一个文本文件，包含你通过评测的每台机器的分享代码，自定义关卡也在内。",
  },
  restores: {
    sokoban:
      "导入来自这里或其他程序的文件。其中的关卡会记为已通关，但解法不计排名。想玩别人的关卡，请从关卡列表导入关卡。",
    manufactoria: "导入存有分享代码的文件。每段代码都会评测，正确的会登上排行榜。",
  },
  report: "恢复结果",
  outcomes: { restored: "已恢复", known: "已有", wrong: "错误", skipped: "已跳过" },
  tally: (outcome, count) => `${outcome}：${count}`,
  line: (line) => `第 ${line} 行`,
  unranked: "不计排名",
  more: "显示更多",
};
