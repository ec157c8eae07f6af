import type { Pegs, Setup } from "../../protocol/games/hanoi";
import type { VariantInfo } from "../../protocol/http";
import type { Game, Levels } from "../game";
import { VariantPicker } from "../puzzle/picker";
import { allPegs } from "./pegs";
import { hanoiText } from "./text";
import { Tower } from "./tower";
import { minimumFor, setupOf, variantOf } from "./variants";
import "./hanoi.css";

const describe = ({ id }: VariantInfo) => variantOf(setupOf(id));

/** Each match has a scramble of its own, so this one only shows the idea. */
function samplePegs({ discs, scrambled }: Setup): Pegs {
  const tower = Array.from({ length: discs }, (_, level) => discs - level);
  const pegOf = (disc: number) => (scrambled ? (discs - disc + Math.floor(disc / 5)) % 3 : 0);
  return allPegs.map((peg) => tower.filter((disc) => pegOf(disc) === peg));
}

function Picker({ game }: { game: Game }) {
  return (
    <VariantPicker
      game={game}
      describe={describe}
      picture={({ id }) => <Tower pegs={samplePegs(setupOf(id))} />}
      detail={({ id }) => hanoiText.atBest(minimumFor(setupOf(id).discs))}
    />
  );
}

export const levels: Levels = { describe, pages: { "": Picker } };
