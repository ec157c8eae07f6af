import { useState } from "preact/hooks";
import { queryOf } from "../../net/api";
import { useLoad } from "../../net/load";
import { Field } from "../../ui/controls/field";
import { SelectField } from "../../ui/controls/select";
import { Awaited } from "../../ui/display/states";
import { address } from "../../ui/navigation/router";
import { replaceAddress } from "../../ui/navigation/visit";
import { adminPath } from "./access";
import { adminApi, type Only } from "./api";
import { ManagePlayer, Tags } from "./player";
import { PlayerLink } from "./player-link";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.players;
const filters: Only[] = ["admins", "banned"];

interface Wanted {
  q: string;
  only?: Only;
}

function wantedAt({ searchParams }: URL): Wanted {
  return { q: searchParams.get("q") ?? "", only: filters.find((known) => known === searchParams.get("only")) };
}

function Search() {
  const [wanted, setWanted] = useState(() => wantedAt(address.value));
  const { q, only } = wanted;
  const found = useLoad(() => adminApi.players(q.trim(), only), [q.trim(), only]);

  /** The address has it too, so that Back from a player finds the list again. */
  function want(change: Partial<Wanted>): void {
    setWanted({ ...wanted, ...change });
    replaceAddress(new URL(adminPath("players") + queryOf({ ...wanted, ...change }), location.href));
  }

  return (
    <section class="card stack" aria-label={words.name}>
      <h2 class="visually-hidden">{words.name}</h2>
      <div class="admin-search">
        <Field
          label={words.find}
          type="search"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          value={q}
          onChange={(q) => want({ q })}
        />
        <SelectField
          label={words.show}
          options={[{ id: "", name: words.only.everybody }, ...filters.map((id) => ({ id, name: words.only[id] }))]}
          value={only ?? ""}
          onChange={(chosen) => want({ only: filters.find((known) => known === chosen) })}
        />
      </div>
      <Awaited loaded={found}>
        {({ players, more }) => (
          <>
            <p class="muted" role="status">
              {more ? words.more : words.found(players.length)}
            </p>
            <ul class="admin-rows">
              {players.map((player) => (
                <li key={player.id}>
                  <div>
                    <p class="admin-names">
                      <PlayerLink player={player} />
                      <Tags player={player} />
                    </p>
                    <p class="muted">{words.since(player.created_at)}</p>
                  </div>
                </li>
              ))}
            </ul>
          </>
        )}
      </Awaited>
    </section>
  );
}

export const playersSection: AdminSection = {
  id: "players",
  name: words.name,
  View: ({ item }) => (item ? <ManagePlayer key={item} id={item} /> : <Search />),
};
