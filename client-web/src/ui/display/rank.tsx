import type { Player } from "../../protocol/common";
import { formatNumber } from "../../text/format";
import "./rank.css";

/** The first three get medals. A guest's rank is only an outline, since they do not hold it yet. */
export function Rank({ rank, player }: { rank: number; player?: Player }) {
  return (
    <span class="rank" data-rank={player?.guest ? "guest" : rank}>
      {formatNumber(rank)}
    </span>
  );
}
