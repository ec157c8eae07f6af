import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Game, Variant } from "../../games/game";
import { useLoad } from "../../net/load";
import { Awaited } from "../../ui/display/states";
import { catalogueApi, longestSearch } from "./api";
import { catalogueText as words } from "./text";

/** The most popular published levels that fit the search, for a form that offers variants. */
export async function listPublished(game: Game, q?: string): Promise<Variant[]> {
  if (!game.loadLevels) return [];
  const { levels } = await catalogueApi.list(game.id, { order: "popular", q });
  return levels.map(({ variant, title, note }) => ({ id: variant, name: title, about: note }));
}

/** Searches as the player types, since it is inside a form that is for something else. */
export function PublishedChoice({ game, children }: { game: Game; children(found: Variant[]): ComponentChildren }) {
  const [q, setQ] = useState("");
  const loaded = useLoad(() => listPublished(game, q), [q]);
  return (
    <div class="stack">
      <input
        class="input"
        type="search"
        maxLength={longestSearch}
        aria-label={words.searchLabel}
        placeholder={words.searchLabel}
        value={q}
        onInput={(event) => setQ(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Awaited loaded={loaded}>
        {(found) => (found.length > 0 ? children(found) : <p class="muted">{words.noMatch}</p>)}
      </Awaited>
    </div>
  );
}
