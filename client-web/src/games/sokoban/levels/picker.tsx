import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { removeCollection } from "../../../net/collections";
import { currentPlayer } from "../../../net/current-player";
import { useLoad } from "../../../net/load";
import { useStore } from "../../../net/store";
import { useAction } from "../../../ui/action";
import { ConfirmButton } from "../../../ui/confirm-button";
import { Icon } from "../../../ui/icon";
import { address, goTo, paths, usePageTitle } from "../../../ui/router";
import { Awaited, Notice } from "../../../ui/states";
import { brief } from "../brief";
import { gameId } from "../level";
import { sokobanText } from "../text";
import { setupOf, titleOf } from "./describe";
import { bringPath, useIntake } from "./intake";
import { listShelves, loadPage, nameOf, ownPickerPathOf, pageSize, type Shelf, shelfPath } from "./shelf";
import { Skipped } from "./skipped";
import { Tile } from "./tile";

const words = sokobanText.picker;

function Shelves({ shelves, current }: { shelves: Shelf[]; current?: Shelf }) {
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [current?.id]);
  return (
    <nav ref={list} class="sokoban-shelves" aria-label={words.collections}>
      {shelves.map((shelf) => (
        <a key={shelf.id} href={shelfPath(shelf.id)} aria-current={shelf === current}>
          <bdi>{nameOf(shelf)}</bdi>
          {shelf.own && <small>{words.yours(sokobanText.rules[shelf.about.rule].name)}</small>}
          <small>{words.progress(shelf.solved, shelf.levels)}</small>
          <span class="sokoban-bar" style={{ "--done": shelf.solved / shelf.levels }} />
        </a>
      ))}
    </nav>
  );
}

function Pager({ shelf, page, more }: { shelf: Shelf; page: number; more: boolean }) {
  const pages = Math.max(Math.ceil(shelf.levels / pageSize), page + Number(more));
  if (pages === 1) return null;
  const turn = (to: number, icon: "left" | "right", label: string) => (
    <a class="button" href={to >= 1 && to <= pages ? shelfPath(shelf.id, to) : undefined} aria-label={label}>
      <Icon name={icon} />
    </a>
  );
  return (
    <div class="sokoban-pager">
      {turn(page - 1, "left", words.earlier)}
      <select
        class="input"
        aria-label={words.range}
        value={page}
        onChange={(event) => goTo(shelfPath(shelf.id, Number(event.currentTarget.value)))}
      >
        {Array.from({ length: pages }, (_, index) => (
          <option key={index} value={index + 1}>
            {index * pageSize + 1}–{(index + 1) * pageSize}
          </option>
        ))}
      </select>
      {turn(page + 1, "right", words.later)}
    </div>
  );
}

function Contents({ shelf, page, onRemoved }: { shelf: Shelf; page: number; onRemoved(): void }) {
  const loaded = useLoad(() => loadPage(shelf, page), []);
  const { reason, run } = useAction();
  const { about, own } = shelf;
  const unsolved = loaded.value?.variants.find(({ solved }) => !solved);
  const pager = <Pager shelf={shelf} page={page} more={loaded.value?.more ?? false} />;

  const remove = () => run(() => removeCollection(gameId, shelf.id).then(onRemoved));

  return (
    <section class="stack" aria-label={nameOf(shelf)}>
      <div class="sokoban-heading">
        <hgroup>
          <h2>
            <bdi>{nameOf(shelf)}</bdi>
          </h2>
          <p class="muted">
            {about.author && `${sokobanText.by(about.author)} · `}
            {sokobanText.rules[about.rule].about}
          </p>
        </hgroup>
        {own && <ConfirmButton icon="cross" label={words.remove} question={words.confirmRemove} onConfirm={remove} />}
        {unsolved && (
          <a class="button primary" href={paths.play(gameId, unsolved.id)} title={titleOf(setupOf(unsolved))}>
            <Icon name="play" />
            {words.play(setupOf(unsolved).about.position)}
          </a>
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
  const collections = useLoad(listShelves, [player?.id]);
  const level = searchParams.get("level");
  const wanted = searchParams.get("collection");
  const page = Math.min(Math.max(1, Math.floor(Number(searchParams.get("page"))) || 1), 1000);
  usePageTitle(brief.name);
  useIntake();
  useEffect(() => {
    const asked = address.value;
    if (level) ownPickerPathOf(level).then((path) => address.value === asked && goTo(path, { replace: true }));
  }, [level]);

  function showRest(): void {
    collections.reload();
    goTo(paths.levels(gameId), { replace: true });
  }

  return (
    <div class="page sokoban-picker">
      <div class="sokoban-heading">
        <hgroup>
          <h1>{brief.name}</h1>
          <p class="muted">{brief.tagline}</p>
        </hgroup>
        <a class="button" href={bringPath}>
          <Icon name="folder" />
          {sokobanText.bring.heading}
        </a>
      </div>
      <Awaited loaded={level ? {} : collections}>
        {(shelves) => {
          const unfinished = shelves.find(({ solved, levels }) => solved !== levels) ?? shelves[0];
          const current = wanted ? shelves.find(({ id }) => id === wanted) : unfinished;
          return (
            <div class="sokoban-library">
              <Shelves shelves={shelves} current={current} />
              {current ? (
                <Contents key={`${current.id} ${page}`} shelf={current} page={page} onRemoved={showRest} />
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
