import type { Setup } from "../../protocol/games/2048";
import type { VariantInfo } from "../../protocol/http";
import type { Game, Levels, Variant } from "../game";
import { VariantPicker } from "../puzzle/picker";
import { boardColour, tileColours } from "./colours";
import { text2048 } from "./text";
import { namedVariants } from "./variants";

const setupOf = (info: VariantInfo) => info.setup as unknown as Setup;

function describe(info: VariantInfo): Variant {
  const named = namedVariants.find(({ id }) => id === info.id);
  return named ?? { id: info.id, name: text2048.sized(setupOf(info).size), about: text2048.classic.about };
}

/** Tiles heaped in a corner, as good play leaves them. More opening tiles make a larger heap. */
function Picture({ size, opening_tiles }: Setup) {
  const cells = Array.from({ length: size * size }, (_, index) => ({ x: index % size, y: Math.floor(index / size) }));
  return (
    <svg viewBox={`-0.15 -0.15 ${size + 0.3} ${size + 0.3}`} style={{ background: boardColour }} aria-hidden="true">
      {cells.map(({ x, y }) => {
        const rank = y - x + opening_tiles - 1;
        const { background, color } = rank > 0 ? tileColours(2 ** rank) : { background: "#ffffff12", color: "none" };
        return (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(0.01)`}>
            <rect x="6" y="6" width="88" height="88" rx="12" fill={background} />
            <text x="50" y="50" dy=".36em" fill={color} font-size="34" font-weight="800" text-anchor="middle">
              {rank > 0 && 2 ** rank}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function Picker({ game }: { game: Game }) {
  return (
    <VariantPicker
      game={game}
      describe={describe}
      picture={(info) => <Picture {...setupOf(info)} />}
      detail={({ id }) => text2048.details[id] ?? ""}
    />
  );
}

export const levels: Levels = { describe, pages: { "": Picker } };
