import type { Setup } from "../../../protocol/games/sokoban";
import type { VariantInfo } from "../../../protocol/http";
import type { Variant } from "../../game";
import { sokobanText } from "../text";

export const setupOf = (info: VariantInfo): Setup => info.setup as unknown as Setup;

/** Many levels have only a number for a title. */
export const levelTitle = (title: string): string => (/^\d+$/.test(title) ? sokobanText.level(title) : title);

export const titleOf = (setup: Setup): string => levelTitle(setup.about.title);

export function describe(info: VariantInfo): Variant {
  const setup = setupOf(info);
  const { collection } = setup.about;
  return {
    id: info.id,
    name: info.published && info.title ? info.title : titleOf(setup),
    about: sokobanText.rules[setup.rule].about,
    group: collection.title ?? collection.id,
  };
}
