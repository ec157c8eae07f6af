import type { Game } from "../../games/game";
import { useMatchTitle } from "../../games/variants";
import type { Measures } from "../../protocol/common";
import type { ProfileBody } from "../../protocol/http";
import { text } from "../../text";
import { figureOf, GameRow } from "../../ui/display/game-row";
import { paths } from "../../ui/navigation/router";

interface Props {
  game: Game;
  played: { match: string; variant: string; measures: Measures; seats?: number };
  detail: string;
  note?: string;
  /** In place of its replay. */
  href?: string;
}

export function MatchRow({ game, played: { match, variant, measures, seats = 1 }, detail, note, href }: Props) {
  const title = useMatchTitle(game, variant);
  const figure = figureOf(seats > 1 ? game.together?.measures[0] : game.measures[0], measures);
  return (
    <GameRow game={game} href={href ?? paths.replay(match)} title={title} detail={detail} figure={figure} note={note} />
  );
}

export function BestRow({ game, best }: { game: Game; best: ProfileBody["bests"][number] }) {
  const href = game.spoilers ? paths.level(game.id, best.variant) : undefined;
  return <MatchRow game={game} href={href} played={best} detail={text.account.rank(best.rank)} />;
}
