import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../games/game";
import { currentPlayer } from "../../net/current-player";
import { useLoad } from "../../net/load";
import { useStore } from "../../state/store";
import { Button, LinkButton } from "../../ui/controls/button";
import { submitted } from "../../ui/controls/submit";
import { Tabs } from "../../ui/controls/tabs";
import { Awaited, Empty } from "../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../ui/navigation/router";
import { type CatalogueQuery, catalogueApi, longestSearch, orders } from "./api";
import { type CardParts, LevelCard, type Thumbnail } from "./card";
import { Pager } from "./pager";
import { cataloguePath } from "./paths";
import { catalogueText as words } from "./text";
import "./catalogue.css";

function queryIn({ searchParams }: URL): CatalogueQuery {
  const [q, author, cursor] = ["q", "author", "cursor"].map((name) => searchParams.get(name) || undefined);
  return { order: orders.find((order) => order === searchParams.get("order")), q, author, cursor };
}

function SearchForm({ q = "", onSearch }: { q?: string; onSearch(q?: string): void }) {
  const submit = submitted((typed) => onSearch(String(typed.get("q")).trim() || undefined));
  // Back changes the search, and the field must follow.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = q;
  }, [q]);
  return (
    <search>
      <form class="catalogue-search" onSubmit={submit}>
        <input
          ref={field}
          class="input"
          type="search"
          name="q"
          dir="auto"
          maxLength={longestSearch}
          aria-label={words.searchLabel}
          placeholder={words.searchLabel}
        />
        <Button label={words.search} type="submit" />
      </form>
    </search>
  );
}

interface ResultsProps<Setup> extends CardParts<Setup> {
  game: string;
  query: CatalogueQuery;
}

function Results<Setup>({ game, query, ...parts }: ResultsProps<Setup>) {
  const loaded = useLoad(() => catalogueApi.list(game, query), [useStore(currentPlayer)?.id]);
  const [title, hint] = query.q ? [words.noMatch, words.noMatchHint] : [words.empty, words.emptyHint];
  return (
    <>
      <p class="visually-hidden" role="status">
        {loaded.value && words.found(loaded.value.levels.length)}
      </p>
      <Awaited loaded={loaded}>
        {({ levels, next }) => (
          <>
            {levels.length === 0 ? (
              <Empty icon="folder" title={title} hint={hint} />
            ) : (
              <ul class="catalogue-cards">
                {levels.map((level) => (
                  <LevelCard key={level.variant} level={level} {...parts} />
                ))}
              </ul>
            )}
            <Pager cursor={query.cursor} next={next} pathOf={(cursor) => cataloguePath(game, { ...query, cursor })} />
          </>
        )}
      </Awaited>
    </>
  );
}

/** Makes a game's page of published levels. */
export function cataloguePage<Setup>(Picture: Thumbnail<Setup>, kindOf?: (setup: Setup) => string) {
  return ({ game }: { game: Game }) => {
    const url = useStore(address);
    const player = useStore(currentPlayer);
    const query = queryIn(url);
    const pathWith = (change: CatalogueQuery) => cataloguePath(game.id, { ...query, cursor: undefined, ...change });
    usePageTitle(words.heading(game.name));
    return (
      <div class="page catalogue">
        <div class="title-row">
          <hgroup>
            <a href={paths.levels(game.id)}>{game.name}</a>
            <h1>{words.heading(game.name)}</h1>
            <p class="muted">{words.lead}</p>
          </hgroup>
          {player && !player.guest && query.author !== player.id && (
            <LinkButton icon="person" label={words.mine} href={cataloguePath(game.id, { author: player.id })} />
          )}
        </div>
        <div class="catalogue-choices">
          <SearchForm q={query.q} onSearch={(q) => goTo(pathWith({ q }))} />
          <Tabs
            label={words.orderLabel}
            tabs={orders.map((order) => ({
              name: words.orders[order],
              href: pathWith({ order }),
              current: order === (query.order ?? "new"),
            }))}
          />
        </div>
        {query.author && (
          <p>
            {words.oneAuthor} <a href={pathWith({ author: undefined })}>{words.everybody}</a>
          </p>
        )}
        <Results key={url.search} game={game.id} query={query} Picture={Picture} kindOf={kindOf} />
      </div>
    );
  };
}
