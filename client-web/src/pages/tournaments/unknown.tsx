import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { EmptyPage } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { andBack } from "../account/way-back";

/** A page that this visitor cannot have. Logging in may change that, and leads back to it. */
export function Unknown({ hint }: { hint: string }) {
  const player = useStore(currentPlayer);
  return (
    <EmptyPage icon="cup" title={text.notFound.heading} hint={hint}>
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
    </EmptyPage>
  );
}
