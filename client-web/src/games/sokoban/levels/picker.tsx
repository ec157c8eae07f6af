import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { removeCollection } from "../../../net/collections";
import { currentPlayer } from "../../../net/current-player";
import { useLoad } from "../../../net/load";
import { CatalogueLink } from "../../../pages/catalogue/link";
import { SolutionsLink } from "../../../pages/solutions/link";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { LinkButton } from "../../../ui/controls/button";
import { ConfirmButton } from "../../../ui/controls/confirm-button";
import { Select } from "../../../ui/controls/select";
import { Awaited, Notice } from "../../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { brief } from "../brief";
import { EditorLink } from "../editor/link";
import { gameId } from "../level";
import { sokobanText } from "../text";
import {
  collectionPath,
  type ListedCollection,
  loadCollections,
  loadPage,
  nameOf,
  ownPickerPathOf,
  pageSize,
} from "./collections";
import { setupOf, titleOf } from "./describe";
import { bringPath, useDropAndPaste } from "./drop-and-paste";
import { Skipped } from "./skipped";
import { Tile } from "./tile";

const words = sokobanText.picker;

function CollectionLinks({ collections, current }: { collections: ListedCollection[]; current?: ListedCollection }) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current?.id]);
  return (
    <nav ref={list} class="sokoban-collections" aria-label={words.collections}>
      {collections.map((collection) => (
        <a key={collection.id} href={collectionPath(collection.id)} aria-current={collection === current}>
          <bdi>{nameOf(collection)}</bdi>
          {collection.own && <small>{words.yours(sokobanText.rules[collection.about.rule].name)}</small>}
          <small>{words.progress(collection.solved, collection.levels)}</small>
          <span class="sokoban-bar" style={{ "--done": collection.solved / collection.levels }} />
        </a>
      ))}
    </nav>
  );
}

function Pager({ collection, page, more }: { collection: ListedCollection; page: number; more: boolean }) {
  const pages = Math.max(Math.ceil(collection.levels / pageSize), page + Number(more));
  if (pages === 1) return null;
  const ranges = Array.from({ length: pages }, (_, index) => ({
    id: index + 1,
    name: `${index * pageSize + 1}–${(index + 1) * pageSize}`,
  }));
  const turn = (to: number, icon: "left" | "right", label: string) => (
    <LinkButton
      icon={icon}
      href={to >= 1 && to <= pages ? collectionPath(collection.id, to) : undefined}
      aria-label={label}
    />
  );
  return (
    <div class="sokoban-pager">
      {turn(page - 1, "left", words.earlier)}
      <Select
        aria-label={words.range}
        options={ranges}
        value={page}
        onChange={(to) => goTo(collectionPath(collection.id, to))}
      />
      {turn(page + 1, "right", words.later)}
    </div>
  );
}

function Contents({ collection, page, onRemoved }: { collection: ListedCollection; page: number; onRemoved(): void }) {
  const loaded = useLoad(() => loadPage(collection, page), []);
  const { reason, run } = useAction();
  const { about, own } = collection;
  const unsolved = loaded.value?.variants.find(({ solved }) => !solved);
  const pager = <Pager collection={collection} page={page} more={loaded.value?.more ?? false} />;

  const remove = () => run(() => removeCollection(gameId, collection.id).then(onRemoved));

  return (
    <section class="stack" aria-label={nameOf(collection)}>
      <div class="sokoban-heading">
        <hgroup>
          <h2>
            <bdi>{nameOf(collection)}</bdi>
          </h2>
          <p class="muted">
            {about.author && `${sokobanText.by(about.author)} · `}
            {sokobanText.rules[about.rule].about}
          </p>
        </hgroup>
        {own && <ConfirmButton icon="cross" label={words.remove} question={words.confirmRemove} onConfirm={remove} />}
        {unsolved && (
          <LinkButton
            primary
            icon="play"
            label={words.play(setupOf(unsolved).about.position)}
            href={paths.play(gameId, unsolved.id)}
            title={titleOf(setupOf(unsolved))}
          />
        )}
      </div>
      {reason && <Notice message={reason} />}
      {about.notes && (
        <details>
          <summary>{words.notes}</summary>
          <p class="sokoban-notes">{about.notes}</p>
        </details>
      )}
      <Skipped skipped={loaded.value?.skipped ?? []} />
      {pager}
      <Awaited loaded={loaded}>
        {({ variants }) => (
          <>
            <ul class="sokoban-tiles">
              {variants.map((info) => (
                <Tile key={info.id} info={info} />
              ))}
            </ul>
            {pager}
          </>
        )}
      </Awaited>
    </section>
  );
}

export function PickerPage() {
  const { searchParams } = useStore(address);
  const player = useStore(currentPlayer);
  const listed = useLoad(loadCollections, [player?.id]);
  const level = searchParams.get("level");
  const wanted = searchParams.get("collection");
  const page = Math.min(Math.max(1, Math.floor(Number(searchParams.get("page"))) || 1), 1000);
  usePageTitle(brief.name);
  useDropAndPaste();
  useEffect(() => {
    const asked = address.value;
    if (level) ownPickerPathOf(level).then((path) => address.value === asked && goTo(path, { replace: true }));
  }, [level]);

  function showRest(): void {
    listed.reload();
    goTo(paths.levels(gameId), { replace: true });
  }

  return (
    <div class="page sokoban-picker">
      <div class="sokoban-heading">
        <hgroup>
          <h1>{brief.name}</h1>
          <p class="muted">{brief.tagline}</p>
        </hgroup>
        <LinkButton icon="cup" label={text.leaderboard.standings} href={paths.standings(gameId)} />
        <div class="sokoban-links">
          <CatalogueLink game={gameId} />
          <SolutionsLink game={gameId} />
          <EditorLink />
          <LinkButton icon="folder" label={sokobanText.bring.heading} href={bringPath} />
        </div>
      </div>
      <Awaited loaded={level ? {} : listed}>
        {(collections) => {
          const unfinished = collections.find(({ solved, levels }) => solved !== levels) ?? collections[0];
          const current = wanted ? collections.find(({ id }) => id === wanted) : unfinished;
          return (
            <div class="sokoban-library">
              <CollectionLinks collections={collections} current={current} />
              {current ? (
                <Contents key={`${current.id} ${page}`} collection={current} page={page} onRemoved={showRest} />
              ) : (
                <Notice message={words.unknown} />
              )}
            </div>
          );
        }}
      </Awaited>
    </div>
  );
}
