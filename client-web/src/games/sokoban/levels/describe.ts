import type { Setup } from "../../../protocol/games/sokoban";
import type { VariantInfo } from "../../../protocol/http";
import type { Variant } from "../../game";
import { textSokoban } from "../text";

export const setupOf = (info: VariantInfo): Setup => info.setup as unknown as Setup;

/** Many levels have only a number for a title. */
export const titleOf = ({ about: { title } }: Setup): string =>
  /^\d+$/.test(title) ? textSokoban.level(title) : title;

export function describe(info: VariantInfo): Variant {
  const setup = setupOf(info);
  const { collection } = setup.about;
  return {
    id: info.id,
    name: titleOf(setup),
    about: textSokoban.rules[setup.rule].about,
    group: collection.title ?? collection.id,
  };
}
