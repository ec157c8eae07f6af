import { useRef } from "preact/hooks";
import type { Direction } from "../../protocol/common";
import { useWindowEvent } from "../hooks/listen";

interface KeyBinding {
  press?(event: KeyboardEvent): void;
  /** Also called when the window loses focus, since the key may then be let go unseen. */
  release?(): void;
  /** Whether holding the key presses it again. */
  repeats?: boolean;
  /** A selector. While one of these has the focus, the key is left to it. */
  leftTo?: string;
}

/** By `KeyboardEvent.code`, which names a key's place whatever the layout. */
export type KeyBindings = Record<string, KeyBinding>;

export type DirectionKeys = Record<string, Direction>;
export const arrowKeys: DirectionKeys = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };
export const wasdKeys: DirectionKeys = { KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right" };

export function bindDirections(keys: DirectionKeys, go: (to: Direction) => void, repeats = false): KeyBindings {
  return Object.fromEntries(Object.entries(keys).map(([code, to]) => [code, { press: () => go(to), repeats }]));
}

const codeOf = (event: KeyboardEvent) => (event.code === "NumpadEnter" ? "Enter" : event.code);

/** Such a key belongs to the field or the dialog, and not to the page behind. */
export const isInFieldOrDialog = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.closest(":read-write, dialog[open]") !== null;

function isForSomethingElse(event: KeyboardEvent, { leftTo }: KeyBinding): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest(":read-write, select, dialog[open]")) return true;
  if (leftTo && event.target.closest(leftTo)) return true;
  // Enter stays with a focused button or link, so that a keyboard can reach them during play.
  return codeOf(event) === "Enter" && event.target.closest("a, button") !== null;
}

/** Takes the bound keys from the browser, so that they neither scroll the page nor fire a focused button. */
export function useKeys(bindings: KeyBindings): void {
  const held = useRef(new Set<string>()).current;

  function release(code: string): void {
    held.delete(code);
    bindings[code]?.release?.();
  }

  useWindowEvent("keydown", (event) => {
    const binding = bindings[codeOf(event)];
    if (!binding || isForSomethingElse(event, binding)) return;
    event.preventDefault();
    // A key that is still down from an earlier match must not play in this one.
    if (event.repeat && !held.has(codeOf(event))) return;
    held.add(codeOf(event));
    if (!event.repeat || binding.repeats) binding.press?.(event);
  });
  useWindowEvent("keyup", (event) => {
    if (!held.has(codeOf(event))) return;
    // Some browsers fire a focused button when Space comes up.
    event.preventDefault();
    release(codeOf(event));
  });
  useWindowEvent("blur", () => held.forEach(release));
}

/** Shortcuts follow the letter on the key, or its place where the layout has no Latin letters. */
const shortcutOf = ({ key, code }: KeyboardEvent) =>
  /^[a-z]+$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();

/** Keys pressed with Ctrl or Command, by lower-case name. Those without a shortcut stay the browser's. */
export function useShortcuts(shortcutsFor: (event: KeyboardEvent) => Record<string, () => void> | undefined): void {
  useWindowEvent("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isInFieldOrDialog(event)) return;
    const act = shortcutsFor(event)?.[shortcutOf(event)];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
