import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../games/game";
import { useVariant } from "../../games/variants";
import type { RestoredSolution } from "../../protocol/http";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { paths } from "../../ui/navigation/router";
import { keptWithVisit, useVisitState } from "../../ui/navigation/visit";
import { figuresOf } from "../level/solutions";
import { solutionsText as words } from "./text";

const pageSize = 50;
/** What needs the player's attention comes first. */
const outcomes = ["wrong", "skipped", "restored", "known"] as const;

function Row({ game, solution }: { game: Game; solution: RestoredSolution }) {
  const { line, outcome, variant = "", title, measures, unranked, message } = solution;
  const name = useVariant(game, variant).value?.name ?? title;
  return (
    <li>
      <span class="tag">{words.outcomes[outcome]}</span>{" "}
      {name && (
        <a href={paths.level(game.id, variant)}>
          <bdi>{name}</bdi>
        </a>
      )}{" "}
      <span class="muted">{words.line(line)}</span>
      <p>
        {message ?? (measures && figuresOf(game, measures))}
        {unranked && ` · ${words.unranked}`}
      </p>
    </li>
  );
}

export function RestoreReport({ game, solutions }: { game: Game; solutions: RestoredSolution[] }) {
  const [shown, setShown] = useVisitState("restored rows", pageSize);
  const groups = outcomes.map((outcome) => ({ outcome, rows: solutions.filter((one) => one.outcome === outcome) }));
  const tallies = groups.filter(({ rows }) => rows.length > 0);
  const reasons = new Set(solutions.flatMap(({ unranked }) => unranked ?? []));
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!keptWithVisit("scroll")) card.current?.focus();
  }, []);
  return (
    <section ref={card} class="card stack" tabIndex={-1} aria-label={words.report}>
      <h2>{words.report}</h2>
      <p role="status">
        {tallies.map(({ outcome, rows }) => words.tally(words.outcomes[outcome], rows.length)).join(" · ")}
      </p>
      {[...reasons].map((reason) => (
        <p key={reason} class="muted">
          {words.unranked} · {text.result.why[reason]}
        </p>
      ))}
      <ul class="restored-rows">
        {groups
          .flatMap(({ rows }) => rows)
          .slice(0, shown)
          .map((solution, index) => (
            <Row key={index} game={game} solution={solution} />
          ))}
      </ul>
      {solutions.length > shown && <Button label={words.more} onClick={() => setShown(shown + pageSize)} />}
    </section>
  );
}
