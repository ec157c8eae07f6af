import { reactionsOn } from "../../games/settings";
import { useLoad } from "../../net/load";
import type { MatchStatus } from "../../net/match";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Icon } from "../../ui/display/icon";

/** How many watch. For a player, their `reactions` take its place for a moment. */
export function Audience({ spectators, reactions }: { spectators: number } & Pick<MatchStatus, "reactions">) {
  const wanted = useStore(reactionsOn) && reactions !== undefined;
  const { value: loaded } = useLoad(async () => (wanted ? import("../reactions/received") : undefined), [wanted]);
  return (
    <p class="audience" data-empty={spectators === 0}>
      <Icon name="eye" />
      {text.match.spectators(spectators)}
      {wanted && loaded && <loaded.Received counts={reactions} />}
    </p>
  );
}
