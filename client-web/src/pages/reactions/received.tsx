import { useState } from "preact/hooks";
import { formatNumber } from "../../text/format";
import { useTimeout } from "../../ui/hooks/timeout";
import { ReactionArt } from "./art";
import { type Counts, useFresh } from "./fresh";

const shownMs = 2500;
const mostShown = 2;

/** The latest reactions, for a player. They move nothing else on the page, and a screen reader is not interrupted. */
export function Received({ counts }: { counts: Counts }) {
  const { key, added } = useFresh(counts);
  const [faded, fade] = useState<number>();
  useTimeout(() => fade(key), shownMs, [key]);
  if (faded === key || added.length === 0) return null;
  return (
    <span key={key} class="reactions-received" aria-hidden="true">
      {added.slice(0, mostShown).map(([reaction, count]) => (
        <>
          <ReactionArt reaction={reaction} />
          {formatNumber(count)}
        </>
      ))}
    </span>
  );
}
