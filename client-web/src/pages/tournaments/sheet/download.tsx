import type { Game } from "../../../games/game";
import { listVariants } from "../../../games/variants";
import { useLoad } from "../../../net/load";
import type { Tournament } from "../../../protocol/http";
import { LinkButton } from "../../../ui/controls/button";
import { csvAddress } from "../api";
import { tournamentText } from "../text";

const words = tournamentText.sheet;

/** The sheet as a file, in the reader's language. It is offered once the variants' names are known. */
export function Download({ game, tournament: { id, variants } }: { game: Game; tournament: Tournament }) {
  const listed = useLoad(() => listVariants(game), [game]).value;
  if (!listed) return null;
  const query = Object.fromEntries([
    ...Object.entries(words.fileWords)
      .filter(([english, word]) => word !== english)
      .map(([english, word]) => [`words[${english}]`, word]),
    ...listed.filter((variant) => variants.includes(variant.id)).map(({ id, name }) => [`titles[${id}]`, name]),
  ]);
  return <LinkButton primary icon="down" label={words.csv} href={csvAddress(id, query)} download />;
}
