import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { EmptyPage } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { LogInButton } from "../account/log-in-button";

/** A page that this visitor cannot have. Logging in may change that, and leads back to it. */
export function Unknown({ hint }: { hint: string }) {
  const player = useStore(currentPlayer);
  return (
    <EmptyPage icon="cup" title={text.notFound.heading} hint={hint}>
      <div class="button-row">
        <LinkButton label={text.together.tournaments} href={paths.tournaments} />
        {(!player || player.guest) && <LogInButton primary />}
      </div>
    </EmptyPage>
  );
}
