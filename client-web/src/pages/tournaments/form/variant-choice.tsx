import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Variant } from "../../../games/game";
import { listVariants } from "../../../games/variants";
import { levelsAfter, listCollections } from "../../../net/collections";
import { useLoad } from "../../../net/load";
import { mostPerPage } from "../../../net/paging";
import { Button } from "../../../ui/controls/button";
import { Checkbox } from "../../../ui/controls/field";
import { Icon } from "../../../ui/display/icon";
import { Awaited } from "../../../ui/display/states";
import { PublishedChoice } from "../../catalogue/choice";
import { catalogueText } from "../../catalogue/text";
import { useVariantName } from "../names";
import { tournamentText } from "../text";

const words = tournamentText.form;
export const mostVariants = 20;
const newestUploads = 20;

interface Props {
  game: Game;
  chosen: string[];
  onChange(chosen: string[]): void;
}

/** The first levels of the player's newest files. */
async function listOwn(game: Game): Promise<Variant[]> {
  const [levels, collections] = await Promise.all([game.loadLevels?.(), listCollections(game.id)]);
  const own = collections.filter((collection) => collection.own).slice(0, newestUploads);
  const files = await Promise.all(own.map(({ id }) => levelsAfter(game.id, id, 0, mostPerPage)));
  return files.flatMap(({ variants }) => variants.flatMap((info) => levels?.describe(info) ?? []));
}

/** What is inside is there only while it is open, since a collection can have thousands of levels. */
function Folder({ name, children }: { name: string; children(): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{name}</bdi>
      </summary>
      {open && children()}
    </details>
  );
}

function Ticks({ variants, chosen, onChange }: Props & { variants: Variant[] }) {
  const set = (ids: string[], on: boolean) => {
    const others = chosen.filter((id) => !ids.includes(id));
    onChange(on ? [...others, ...ids] : others);
  };
  const ticksOf = (some: Variant[]) => (
    <div class="tournament-ticks">
      {some.map(({ id, name }) => (
        <Checkbox key={id} label={<bdi>{name}</bdi>} checked={chosen.includes(id)} onChange={(on) => set([id], on)} />
      ))}
    </div>
  );
  return [...new Set(variants.map(({ group }) => group))].map((group) => {
    const members = variants.filter((variant) => variant.group === group);
    if (group === undefined) return ticksOf(members);
    const ids = members.map(({ id }) => id);
    return (
      <div key={group} class="tournament-chapter">
        <Folder name={`${group} (${ids.length})`}>{() => ticksOf(members)}</Folder>
        {ids.length <= mostVariants && (
          <Checkbox
            label={words.all}
            aria-label={words.allOf(group)}
            checked={ids.every((id) => chosen.includes(id))}
            onChange={(on) => set(ids, on)}
          />
        )}
      </div>
    );
  });
}

function OwnLevels(props: Props) {
  return (
    <Awaited loaded={useLoad(() => listOwn(props.game), [])}>
      {(own) => (own.length > 0 ? <Ticks {...props} variants={own} /> : <p class="muted">{words.noOwn}</p>)}
    </Awaited>
  );
}

function Chosen({ game, variant, onDrop }: { game: Game; variant: string; onDrop(): void }) {
  const name = useVariantName(game, variant);
  return (
    <Button aria-label={words.drop(name)} onClick={onDrop}>
      <bdi>{name}</bdi>
      <Icon name="cross" />
    </Button>
  );
}

/** One or more of a game's variants, each alone or a whole chapter or collection at once. Give it the game as its key. */
export function VariantChoice(props: Props) {
  const { game, chosen, onChange } = props;
  return (
    <fieldset class="tournament-choice">
      <legend>{words.variants}</legend>
      <Awaited loaded={useLoad(() => listVariants(game), [])}>
        {(variants) => (
          <>
            <Ticks {...props} variants={variants} />
            {game.spoilers && (
              <>
                <div class="tournament-chapter">
                  <Folder name={words.own}>{() => <OwnLevels {...props} />}</Folder>
                </div>
                <div class="tournament-chapter">
                  <Folder name={catalogueText.open}>
                    {() => (
                      <PublishedChoice game={game}>{(found) => <Ticks {...props} variants={found} />}</PublishedChoice>
                    )}
                  </Folder>
                </div>
              </>
            )}
            {variants.some(({ group }) => group) && (
              <div class="tournament-chosen">
                {chosen.map((id) => (
                  <Chosen
                    key={id}
                    game={game}
                    variant={id}
                    onDrop={() => onChange(chosen.filter((other) => other !== id))}
                  />
                ))}
              </div>
            )}
          </>
        )}
      </Awaited>
      <p class="muted" aria-live="polite">
        {words.chosen(chosen.length, mostVariants)}
      </p>
    </fieldset>
  );
}
