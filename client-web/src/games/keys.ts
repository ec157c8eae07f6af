import { type KeyBindings, useKeys } from "../ui/input/keys";
import { letterKeysOn } from "./settings";

/** With letter keys off, a grid that has the focus keeps them, since it has no others for its cursor. */
export function isSwitchedOff({ key, target }: KeyboardEvent): boolean {
  const isLetter = key.length === 1 && key !== " ";
  return isLetter && !letterKeysOn.value && !(target instanceof Element && target.role === "grid");
}

/** `useKeys` for a match, where the player can switch letters, digits and punctuation off. */
export function useGameKeys(bindings: KeyBindings): void {
  const guarded: KeyBindings = {};
  for (const [code, binding] of Object.entries(bindings)) {
    // The question mark opens the help, whichever key a layout has it on.
    const press = (event: KeyboardEvent) => event.key === "?" || isSwitchedOff(event) || binding.press?.(event);
    guarded[code] = { ...binding, press };
  }
  useKeys(guarded);
}
