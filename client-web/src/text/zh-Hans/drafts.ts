import type { draftText } from "../../games/drafts/text";

export const drafts: typeof draftText = {
  numbered: (index) => `草稿 ${index}`,
  copyOf: (name) => `${name}（副本）`,
  remove: "删除",
  confirmRemove: (name) => `删除“${name}”？删除后无法恢复。`,
  saved: "已保存",
  saving: "保存中…",
  unsaved: "已暂存在本机",
  forked: (name, copy) => `“${name}”已在其他标签页或设备上被修改。两份都已保留，你这份现在叫“${copy}”。`,
  understood: "知道了",
  unfinished: "未完成的关卡",
  another: "再写一个",
};
