import { useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import type { AdminLogBody } from "../../protocol/http";
import { language } from "../../text/language";
import { Button } from "../../ui/controls/button";
import { Awaited } from "../../ui/display/states";
import { adminPath } from "./access";
import { adminApi } from "./api";
import { PlayerLink } from "./player-link";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.log;
const times = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** By the names that acts have on the server. */
type Wordings = Record<string, string>;

function Act({ done, wordings }: { done: AdminLogBody["acts"][number]; wordings: Wordings }) {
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
          <bdi>{actor ? words.by(actor.name) : words.shell}</bdi> · {times.format(new Date(done_at))}
        </p>
      </div>
    </li>
  );
}

interface Props {
  player?: string;
  cursor?: string;
  wordings?: Wordings;
}

/** A page of the log, and on request those after it. */
export function Acts({ player, cursor, wordings = words.acts }: Props) {
  const [showsOlder, showOlder] = useState(false);
  return (
    <Awaited loaded={useLoad(() => adminApi.log(player, cursor), [])}>
      {({ acts, next }) => (
        <>
          {acts.length === 0 && <p class="muted">{words.none}</p>}
          <ul class="admin-rows">
            {acts.map((done, index) => (
              <Act key={index} done={done} wordings={wordings} />
            ))}
          </ul>
          {next && showsOlder && <Acts player={player} cursor={next} wordings={wordings} />}
          {next && !showsOlder && <Button label={words.older} onClick={() => showOlder(true)} />}
        </>
      )}
    </Awaited>
  );
}

/** It words the acts of these other sections too. */
export function logSection(others: AdminSection[]): AdminSection {
  const wordings: Wordings = Object.assign({}, words.acts, ...others.map(({ acts }) => acts));
  const View = () => (
    <section class="card stack" aria-label={words.name}>
      <h2 class="visually-hidden">{words.name}</h2>
      <Acts wordings={wordings} />
    </section>
  );
  return { id: "log", name: words.name, View };
}
