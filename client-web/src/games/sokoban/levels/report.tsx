import { levelsAfter } from "../../../net/collections";
import { useLoad } from "../../../net/load";
import type { Rule } from "../../../protocol/games/sokoban";
import type { CollectionBody } from "../../../protocol/http";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Awaited, Notice } from "../../../ui/display/states";
import { paths } from "../../../ui/navigation/router";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { collectionOf, collectionPath, nameOf } from "./collections";
import { Skipped } from "./skipped";

const words = sokobanText.bring;
const encodings: Record<string, string | undefined> = words.encodings;

interface Props {
  /** Absent once the page no longer has the file. */
  onAddUnder?(rule: Rule): void;
}

function Card({ body: { collection: info, skipped = [], encoding }, onAddUnder }: Props & { body: CollectionBody }) {
  const collection = collectionOf(info);
  const { rule } = collection.about;
  const otherRule = rule === "classic" ? "locking" : "classic";
  return (
    <section class="card stack" aria-label={words.report}>
      <hgroup role="status">
        <h2>
          <bdi>{nameOf(collection)}</bdi>
        </h2>
        <p class="muted">{words.ready(collection.levels, sokobanText.rules[rule].name)}</p>
        {encoding && <p class="muted">{words.readAs(encodings[encoding.toLowerCase()] ?? encoding)}</p>}
      </hgroup>
      <Skipped skipped={skipped} open />
      <div class="button-row">
        <LinkButton primary icon="play" label={words.playFirst} href={paths.play(gameId, collection.first ?? "")} />
        <LinkButton label={words.choose} href={collectionPath(collection.id)} />
        {onAddUnder && (
          <Button label={words.addUnder(sokobanText.rules[otherRule].name)} onClick={() => onAddUnder(otherRule)} />
        )}
      </div>
    </section>
  );
}

/** What was read from a file of the player's. The server keeps it, so it has an address. */
export function Report({ collection, onAddUnder }: Props & { collection: string }) {
  const loaded = useLoad(() => levelsAfter(gameId, collection, 0, 1), []);
  if (loaded.problem === "unknown_collection") return <Notice message={sokobanText.picker.unknown} />;
  return <Awaited loaded={loaded}>{(body) => <Card body={body} onAddUnder={onAddUnder} />}</Awaited>;
}
