import { translated } from "../../text/language";

const en = {
  numbered: (number: number) => `Draft ${number}`,
  copyOf: (name: string) => `${name} (copy)`,
  remove: "Delete",
  confirmRemove: (name: string) => `Delete “${name}”? That cannot be undone.`,
  saved: "Saved",
  saving: "Saving…",
  unsaved: "Kept on this device",
  forked: (name: string, copy: string) =>
    `“${name}” was changed in another tab or on another device. Both are kept: yours is now “${copy}”.`,
  understood: "Got it",
  unfinished: "Unfinished levels",
  another: "Begin another",
};

export const draftText = translated("drafts", en);
