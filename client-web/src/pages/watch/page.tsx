import { useTopic } from "../../net/topic";
import type { Player } from "../../protocol/common";
import type { NowPlayingBody } from "../../protocol/http";
import { labelledName } from "../../text/names";
import { LinkButton } from "../../ui/controls/button";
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
      <LinkButton
        primary={Boolean(again)}
        icon="eye"
        label={again ? stakesText.watchNext : stakesText.waitForNext}
        href={paths.playerLive(player.id)}
      />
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
