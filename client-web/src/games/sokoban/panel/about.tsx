import { CataloguePanel } from "../../../pages/catalogue/panel";
import type { Solution } from "../../../pages/level/solutions";
import { levelPageText } from "../../../pages/level/text";
import { useStore } from "../../../state/store";
import { LinkButton } from "../../../ui/controls/button";
import { Dialog } from "../../../ui/controls/dialog";
import { Checkbox } from "../../../ui/controls/field";
import { paths } from "../../../ui/navigation/router";
import { useVariant } from "../../variants";
import { sokoban } from "..";
import { EditCopyLink } from "../editor/link";
import { gameId, type SokobanMatch } from "../level";
import { pickerPathOf } from "../levels/collections";
import { titleOf } from "../levels/describe";
import { warningsOn } from "../settings";
import { sokobanText } from "../text";

const words = sokobanText.about;

/** Where a level comes from, and whose it is. */
export function Credits({ setup, variant, best }: Pick<SokobanMatch, "setup" | "variant"> & { best?: Solution }) {
  const { position, collection, author = collection.author } = setup.about;
  return (
    <p class="sokoban-credits">
      {best && (
        <>
          <a href={paths.level(gameId, variant)}>
            {levelPageText.solvedIn(`${best.measures.moves}/${best.measures.pushes}`)}
          </a>
          {" · "}
        </>
      )}
      <a href={pickerPathOf(variant)}>
        <bdi>{collection.title ?? sokobanText.allLevels}</bdi>
      </a>
      {` · ${sokobanText.level(position)}`}
      {author && ` · ${sokobanText.by(author)}`}
    </p>
  );
}

export function About({ match, onClose }: { match: SokobanMatch; onClose(): void }) {
  const { setup, variant } = match;
  const { notes, par, collection } = setup.about;
  const rule = sokobanText.rules[setup.rule];
  const title = useVariant(sokoban, variant).value?.name ?? titleOf(setup);
  const warn = useStore(warningsOn);
  return (
    <Dialog kind="sokoban-sheet" title={title} onClose={onClose}>
      <Credits setup={setup} variant={variant} />
      <CataloguePanel game={gameId} variant={variant} />
      {notes && <p class="sokoban-notes">{notes}</p>}
      <p>
        <strong>{rule.name}.</strong> {rule.about} {par && sokobanText.parIs(par)}
      </p>
      <Checkbox
        label={<strong>{words.warnings}</strong>}
        hint={words.warningsHint}
        checked={warn}
        onChange={() => warningsOn.save(!warn)}
      />
      {collection.notes && (
        <section>
          <h3>{words.collection}</h3>
          <p class="sokoban-notes">{collection.notes}</p>
        </section>
      )}
      <div class="button-row">
        <LinkButton label={sokobanText.allLevels} href={pickerPathOf(variant)} />
        <LinkButton label={levelPageText.link} href={paths.level(gameId, variant)} />
        <LinkButton label={words.race} href={paths.newLobby(gameId, variant)} />
        <EditCopyLink variant={variant} />
      </div>
    </Dialog>
  );
}
