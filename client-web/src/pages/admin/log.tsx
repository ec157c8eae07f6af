import { useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import type { AdminLogBody } from "../../protocol/http";
import { formatTime } from "../../text/format";
import { Button } from "../../ui/controls/button";
import { Awaited } from "../../ui/display/states";
import { catalogueText } from "../catalogue/text";
import { doorText } from "../door/text";
import { adminPath } from "./access";
import { adminApi } from "./api";
import { PlayerLink } from "./player-link";
import type { AdminSection } from "./section";
import { adminText } from "./text";
import { wordsText } from "./words-text";

const words = adminText.log;

/** By the names that acts have on the server. */
const wordings: Record<string, string> = {
  ...words.acts,
  ...wordsText.acts,
  ...doorText.acts,
  ...catalogueText.admin.acts,
};

function Act({ done }: { done: AdminLogBody["acts"][number] }) {
  const { act, actor, player, detail, done_at } = done;
  return (
    <li>
      <div>
        <p class="admin-names">
          <strong>{wordings[act] ?? act}</strong>
          {player && <PlayerLink player={player} />}
          {act === "strike" && detail ? <a href={adminPath("results", detail)}>{detail}</a> : <bdi>{detail}</bdi>}
        </p>
        <p class="muted">
          <bdi>{actor ? words.by(actor.name) : words.shell}</bdi> · {formatTime(done_at)}
        </p>
      </div>
    </li>
  );
}

/** A page of the log, and on request those after it. */
export function Acts({ player, cursor }: { player?: string; cursor?: string }) {
  const [showsOlder, showOlder] = useState(false);
  return (
    <Awaited loaded={useLoad(() => adminApi.log(player, cursor), [])}>
      {({ acts, next }) => (
        <>
          {acts.length === 0 && <p class="muted">{words.none}</p>}
          <ul class="admin-rows">
            {acts.map((done, index) => (
              <Act key={index} done={done} />
            ))}
          </ul>
          {next && showsOlder && <Acts player={player} cursor={next} />}
          {next && !showsOlder && <Button label={words.older} onClick={() => showOlder(true)} />}
        </>
      )}
    </Awaited>
  );
}

const View = () => (
  <section class="card stack" aria-label={words.name}>
    <h2 class="visually-hidden">{words.name}</h2>
    <Acts />
  </section>
);

export const logSection: AdminSection = { id: "log", name: words.name, View };
