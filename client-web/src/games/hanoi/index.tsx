import type { Game } from "../game";
import { finish, moves, ticks } from "../measures";
import { colours, DiscShape } from "./shapes";
import { hanoiText } from "./text";
import { setupOf, variantOf } from "./variants";

const discs = [
  { disc: 5, at: "translate(100 185)" },
  { disc: 4, at: "translate(100 159)" },
  { disc: 3, at: "translate(100 133)" },
  { disc: 2, at: "translate(100 107)" },
  { disc: 1, at: "translate(122 46) rotate(18)" },
];

function Art() {
  return (
    <g stroke-linecap="round">
      <rect width="200" height="220" fill={colours.sky} />
      <path d="M40 86h0m20-38h0m108 44h0m10 40h0M22 130h0M92 22h0" stroke={colours.rod} stroke-width="3.5" />
      <path d="M100 78v122" stroke={colours.rod} stroke-width="10" />
      <rect y="198" width="200" height="22" fill={colours.base} />
      {discs.map(({ disc, at }) => (
        <g key={disc} transform={at}>
          <DiscShape disc={disc} width={26 + disc * 28} height={26} />
        </g>
      ))}
    </g>
  );
}

export const hanoi: Game = {
  id: "hanoi",
  name: hanoiText.name,
  tagline: hanoiText.tagline,
  variants: [variantOf({ discs: 4, scrambled: false })],
  measures: [moves, ticks],
  oftenTied: true,
  hasStandings: true,
  together: {
    variant: "scrambled-5",
    about: hanoiText.race,
    offers: (variant) => setupOf(variant).scrambled,
    measures: [finish, moves],
  },
  Art,
  loadView: async () => (await import("./view")).view,
  loadLevels: async () => (await import("./levels")).levels,
};
