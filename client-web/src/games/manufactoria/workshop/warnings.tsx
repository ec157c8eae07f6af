import type { Warning } from "../../../protocol/games/manufactoria";
import { Notice } from "../../../ui/display/states";
import { words } from "../text";

/** The parts of an imported code that were left out. */
export function Warnings({ warnings = [], dropped = 0 }: { warnings?: Warning[]; dropped?: number }) {
  if (dropped === 0) return null;
  return <Notice message={[words.share.dropped(dropped), ...warnings.map(words.share.warning)].join(" ")} />;
}
