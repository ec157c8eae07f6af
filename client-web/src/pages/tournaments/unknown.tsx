import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Empty } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { andBack } from "../account/way-back";

/** A page that this visitor cannot have. Logging in may change that, and leads back to it. */
export function Unknown({ title = text.notFound.heading, hint }: { title?: string; hint: string }) {
  const player = useStore(currentPlayer);
  usePageTitle(title);
  return (
    <div class="page narrow">
      <h1 class="visually-hidden">{title}</h1>
      <Empty icon="cup" title={title} hint={hint}>
        <div class="button-row">
          <a class="button" href={paths.tournaments}>
            {text.together.tournaments}
          </a>
          {(!player || player.guest) && (
            <a class="button primary" href={andBack(paths.logIn)}>
              {text.account.logIn}
            </a>
          )}
        </div>
      </Empty>
    </div>
  );
}
