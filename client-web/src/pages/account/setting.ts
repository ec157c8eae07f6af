import type { VNode } from "preact";

/** A button among the account's settings, and its dialog. */
export interface Setting {
  title: string;
  lead?: string;
  form: VNode;
}

/** Closes the dialog with some news. A setting that replaces the whole card needs none. */
export type Done = (news: string) => void;
