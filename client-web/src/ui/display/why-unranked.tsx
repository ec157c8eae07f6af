import { currentPlayer } from "../../net/player";
import type { Player, Unranked } from "../../protocol/common";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { labelledName } from "../../text/names";
import { paths } from "../navigation/router";
import "./why-unranked.css";

interface Props {
  unranked?: Unranked;
  seats: { player: Player; unranked?: Unranked }[];
}

const mostNamed = 2;

/** Each reason once. Many players who share one are only counted, since a royale may have hundreds. */
function seatSentences(seats: Props["seats"], me?: Player | null): string[] {
  return [...new Set(seats.flatMap(({ unranked }) => unranked ?? []))].flatMap((reason) => {
    const players = seats.filter(({ unranked }) => unranked === reason).map(({ player }) => player);
    const own = players.some(({ id }) => id === me?.id);
    const sentences =
      players.length > mostNamed
        ? [text.result.seatsUnranked(players.length, own)]
        : players.map((player) => text.result.seatUnranked(labelledName(player)));
    return [...sentences, reason === "abandoned" ? text.result.tookNoPart : text.result.why[reason]];
  });
}

/** Says why a match is unranked, and why any seat of it is. It shows nothing if all is ranked. */
export function WhyUnranked({ unranked, seats }: Props) {
  const sentences = seatSentences(seats, useStore(currentPlayer));
  if (unranked) sentences.unshift(text.result.unranked, text.result.why[unranked]);
  if (sentences.length === 0) return null;
  return (
    <p class="muted why-unranked">
      {sentences.join(" ")} <a href={paths.ranking}>{text.result.rules}</a>
    </p>
  );
}
