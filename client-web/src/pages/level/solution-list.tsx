import { useState } from "preact/hooks";
import type { Game, Levels } from "../../games/game";
import { text } from "../../text";
import { Button, LinkButton } from "../../ui/controls/button";
import { CopyButton } from "../../ui/controls/copy-button";
import { TitledCard } from "../../ui/display/titled-card";
import { paths } from "../../ui/navigation/router";
import { figuresOf, orderedBy, type Solution } from "./solutions";
import { levelPageText as words } from "./text";

const shownAtFirst = 5;

interface Props {
  game: Game;
  levels: Levels;
  variant: string;
  solutions: Solution[];
}

export function SolutionList({ game, levels: { editorPathOf }, variant, solutions }: Props) {
  const [all, showAll] = useState(false);
  const bests = game.measures.map(({ id }) => orderedBy(game, solutions, id)[0]);
  const ordered = [...new Set([...bests, ...solutions])].filter((solution) => solution !== undefined);
  return (
    <TitledCard title={words.solutions}>
      <ul class="level-solutions">
        {ordered.slice(0, all ? undefined : shownAtFirst).map((solution) => (
          <li key={solution.match}>
            <p>
              <strong>{figuresOf(game, solution.measures)}</strong>
              {game.measures.map(
                ({ id, label }, index) =>
                  bests[index] === solution && (
                    <span key={id} class="tag">
                      {words.bestBy(label)}
                    </span>
                  ),
              )}
            </p>
            {editorPathOf && <LinkButton quiet label={words.open} href={editorPathOf(variant, solution.code)} />}
            <LinkButton quiet label={text.result.replay} href={paths.replay(solution.match)} />
            <CopyButton label={words.copy} value={solution.code} />
          </li>
        ))}
      </ul>
      {!all && ordered.length > shownAtFirst && (
        <Button label={words.showAll(ordered.length)} onClick={() => showAll(true)} />
      )}
      <a href={paths.levels(game.id, "solutions")}>{words.allSolutions}</a>
    </TitledCard>
  );
}
