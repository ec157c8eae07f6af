import { games } from "../../games/registry";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { paths } from "../../ui/navigation/router";
import { CodeForm } from "./code-form";
import { Unfinished } from "./unfinished";
import "./home-card.css";

/** The home page's way in to playing together. */
export function TogetherCard() {
  return (
    <section class="card together-card">
      <hgroup>
        <h2>{text.together.heading}</h2>
        <p class="muted">{text.together.lead}</p>
      </hgroup>
      <div class="button-row">
        <LinkButton
          primary
          icon="bolt"
          label={text.together.quickIn(games[0].name)}
          href={paths.quickMatch(games[0].id)}
        />
        <LinkButton label={text.together.newLobby} href={paths.together} />
        <LinkButton icon="cup" label={text.together.tournaments} href={paths.tournaments} />
        <LinkButton icon="person" label={text.together.groups} href={paths.groups} />
      </div>
      <CodeForm />
      <Unfinished />
    </section>
  );
}
