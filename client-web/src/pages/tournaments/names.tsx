import type { Game } from "../../games/game";
import { useMatchTitle, useVariant } from "../../games/variants";
import type { Tournament } from "../../protocol/http";
import { text } from "../../text";
import { tournamentText } from "./text";

export const useVariantName = (game: Game, variant: string): string => useVariant(game, variant).value?.name ?? "…";

export function VariantName({ game, variant }: { game: Game; variant: string }) {
  return <bdi>{useVariantName(game, variant)}</bdi>;
}

/** What is played, such as "Snake · Classic" or "Sokoban · 5 variants". */
export function usePlayed(game: Game, { variants }: Tournament): string {
  const title = useMatchTitle(game, variants.length === 1 ? (variants[0] ?? "") : "");
  const several = tournamentText[game.spoilers ? "levels" : "variants"](variants.length);
  return variants.length === 1 ? title : text.match.title(game.name, several);
}

export const spanOf = ({ starts_at, ends_at }: Tournament): string =>
  tournamentText.span(new Date(starts_at), new Date(ends_at));
