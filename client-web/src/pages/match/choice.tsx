import { useId } from "preact/hooks";
import type { Game } from "../../games/game";
import { useMatchTitle } from "../../games/variants";
import { useLoad } from "../../net/load";
import { useMatch } from "../../net/match-link";
import { Button } from "../../ui/controls/button";
import { usePageTitle } from "../../ui/navigation/router";
import { FramedBoard } from "./match-picture";
import { matchText } from "./text";
import "./choice.css";

/** Each takes a place on the socket. The rest come up as these are finished. */
const mostShown = 12;

function Option({ game, id, number, onChoose }: { game: Game; id: string; number: number; onChoose(): void }) {
  const [{ match }] = useMatch({ type: "watch", match: id });
  const view = useLoad(game.loadView, []).value;
  const gaugesId = useId();
  return (
    <li class="card stack">
      <div class="match-choice-board">{view && match && <FramedBoard view={view} match={match} small />}</div>
      <dl id={gaugesId} class="gauges">
        {view && match && <view.Gauges match={match} />}
      </dl>
      <Button primary label={matchText.choice.goOn(number)} aria-describedby={gaugesId} onClick={onChoose} />
    </li>
  );
}

interface Props {
  game: Game;
  variant: string;
  /** The newest first. */
  matches: string[];
  onChoose(match: string): void;
}

/** For a player who has played several matches of one variant, as after bringing a guest's into an account. */
export function MatchChoice({ game, variant, matches, onChoose }: Props) {
  const title = useMatchTitle(game, variant);
  usePageTitle(title);
  return (
    <div class="page narrow">
      <hgroup>
        <h1>{title}</h1>
        <p class="muted">{matchText.choice.lead(matches.length)}</p>
      </hgroup>
      <ul class="match-choice">
        {matches.slice(0, mostShown).map((id, index) => (
          <Option key={id} game={game} id={id} number={index + 1} onChoose={() => onChoose(id)} />
        ))}
      </ul>
    </div>
  );
}
