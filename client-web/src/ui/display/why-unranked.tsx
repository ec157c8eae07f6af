import type { Player, Unranked } from "../../protocol/common";
import { text } from "../../text";
import { paths } from "../navigation/router";
import "./why-unranked.css";

interface Props {
  unranked?: Unranked;
  seats: { player: Player; unranked?: Unranked }[];
}

/** Says why a match is unranked, and why any seat of it is. It shows nothing if all is ranked. */
export function WhyUnranked({ unranked, seats }: Props) {
  const sentences = seats.flatMap(({ player, unranked }) =>
    unranked ? [text.result.seatUnranked(player.name), text.result.why[unranked]] : [],
  );
  if (unranked) sentences.unshift(text.result.unranked, text.result.why[unranked]);
  if (sentences.length === 0) return null;
  return (
    <p class="muted why-unranked">
      {sentences.join(" ")} <a href={paths.ranking}>{text.result.rules}</a>
    </p>
  );
}
