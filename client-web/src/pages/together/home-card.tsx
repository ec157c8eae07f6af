import { games } from "../../games/registry";
import { text } from "../../text";
import { Icon } from "../../ui/display/icon";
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
        <a class="button primary" href={paths.quickMatch(games[0].id)}>
          <Icon name="bolt" />
          {text.together.quickIn(games[0].name)}
        </a>
        <a class="button" href={paths.together}>
          {text.together.newLobby}
        </a>
        <a class="button" href={paths.tournaments}>
          <Icon name="cup" />
          {text.together.tournaments}
        </a>
      </div>
      <CodeForm />
      <Unfinished />
    </section>
  );
}
