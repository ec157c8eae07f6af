import { figuresOf, useSolutions } from "../../../pages/level/solutions";
import { levelPageText as words } from "../../../pages/level/text";
import { Button } from "../../../ui/controls/button";
import { Icon } from "../../../ui/display/icon";
import { paths } from "../../../ui/navigation/router";
import type { Drafts } from "../../drafts/drafts";
import type { Game } from "../../game";
import { bareCode } from "../machine/machine";
import { words as workshopWords } from "../text";
import "./solved-before.css";

interface Props {
  game: Game;
  variant: string;
  /** A new one may follow a new solution. */
  match: string;
  drafts: Drafts;
}

/** Says that the level is solved, and offers the best machine unless that is on the board. */
export function SolvedBefore({ game, variant, match, drafts }: Props) {
  const best = useSolutions(game, variant, match).value?.[0];
  if (!best) return null;
  const code = bareCode(best.code);
  return (
    <p class="mf-solved-before">
      <a href={paths.level(game.id, variant)}>
        <Icon name="tick" />
        {words.solvedIn(figuresOf(game, best.measures))}
      </a>
      {code !== drafts.state.value.current.code && (
        <Button quiet label={words.openBest} onClick={() => drafts.bringIn(workshopWords.drafts.solution, code)} />
      )}
    </p>
  );
}
