import { useRef } from "preact/hooks";
import type { MatchStatus } from "../../net/match";
import { socket } from "../../net/socket";
import type { Reaction } from "../../protocol/common";
import { language } from "../../text/language";
import { Button } from "../../ui/controls/button";
import { stakesText } from "../stakes/text";
import { ReactionArt, reactions } from "./art";
import { useFresh } from "./fresh";

/** The server's rate, with a smaller burst, since a slow line may deliver several at once. */
const intervalMs = 500;
const burst = 5;
const compact = new Intl.NumberFormat(language, { notation: "compact" });

/** A spectator's buttons, each with its count. */
export function ReactionBar({ match, status }: { match: string; status: MatchStatus }) {
  const { key, added } = useFresh(status.reactions);
  const fullAt = useRef(0);
  const live = status.connection === "live";

  function react(reaction: Reaction): void {
    const now = performance.now();
    const after = Math.max(fullAt.current, now) + intervalMs;
    if (!live || after - now > burst * intervalMs) return;
    fullAt.current = after;
    socket.send({ type: "react", match, reaction });
  }

  return (
    <fieldset class="reaction-bar" aria-label={stakesText.reactions.label}>
      {reactions.map((reaction) => {
        const [name, count] = [stakesText.reactions[reaction], status.reactions?.[reaction]];
        return (
          <Button key={reaction} title={name} aria-disabled={!live} onClick={() => react(reaction)}>
            <ReactionArt reaction={reaction} />
            <span class="visually-hidden">{name} </span>
            {count && compact.format(count)}
            {added.some(([each]) => each === reaction) && <ReactionArt key={key} reaction={reaction} />}
          </Button>
        );
      })}
    </fieldset>
  );
}
