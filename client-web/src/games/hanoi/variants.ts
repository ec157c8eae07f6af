import type { Setup } from "../../protocol/games/hanoi";
import type { Variant } from "../game";
import { hanoiText } from "./text";

export const mostDiscs = 12;

export const minimumFor = (discs: number): number => 2 ** discs - 1;

export function setupOf(variant: string): Setup {
  const [kind, discs] = variant.split("-");
  return { discs: Number(discs), scrambled: kind === "scrambled" };
}

export function variantOf({ discs, scrambled }: Setup): Variant {
  const { group, name } = scrambled ? hanoiText.scrambled : hanoiText.tower;
  return { id: `${scrambled ? "scrambled" : "discs"}-${discs}`, name: name(discs), about: hanoiText.about, group };
}
