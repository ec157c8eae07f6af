import { useTopic } from "../../net/topic";
import type { Player } from "../../protocol/common";
import type { NowPlayingBody } from "../../protocol/http";
import { labelledName } from "../../text/names";
import { Icon } from "../../ui/display/icon";
import { paths } from "../../ui/navigation/router";
import { stakesText } from "../stakes/text";
import { WatchedMatch } from "./watched-match";

function NextMatch({ player, after }: { player: Player; after: string }) {
  const { value, problem } = useTopic<NowPlayingBody>(`/players/${player.id}/live`);
  const again = value?.match && value.match.id !== after;
  if (problem === "unknown_player" || player.deleted) return null;
  return (
    <div class="next-match">
      <p role="status">{again && stakesText.again(labelledName(player))}</p>
      <a class={again ? "button primary" : "button"} href={paths.playerLive(player.id)}>
        <Icon name="eye" />
        {again ? stakesText.watchNext : stakesText.waitForNext}
      </a>
    </div>
  );
}

export function WatchPage({ id }: { id: string }) {
  return (
    <WatchedMatch
      id={id}
      afterwards={({ seats: [seat, other] }) => seat && !other && <NextMatch player={seat.player} after={id} />}
    />
  );
}
