import { toRestore } from "../../../pages/solutions/api";
import { solutionsText } from "../../../pages/solutions/text";
import { Button } from "../../../ui/controls/button";
import { goTo, paths } from "../../../ui/navigation/router";
import { gameId } from "../level";
import type { Brought } from "./brought";

/** A file may be somebody else's, so its solutions are restored only if the player says that they are theirs. */
export function RestoreOffer({ brought: { source, rule, encoding, solutions } }: { brought: Brought }) {
  if (!solutions) return null;
  function accept(): void {
    toRestore.set({ game: gameId, source, options: { rule, encoding } });
    goTo(paths.levels(gameId, "solutions"));
  }
  return (
    <div class="card stack">
      <p>{solutionsText.restore.offer(solutions)}</p>
      <div class="button-row">
        <Button label={solutionsText.restore.accept} onClick={accept} />
      </div>
    </div>
  );
}
