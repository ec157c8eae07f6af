import { directions } from "../../games/arrow-buttons";
import type { Game, GameView, KeyHelp } from "../../games/game";
import { allows } from "../../games/puzzle/match";
import type { Match } from "../../net/match";
import { text } from "../../text";
import { Icon } from "../../ui/display/icon";
import { matchText } from "./text";
import { MatchTools } from "./tools";

function Arrows() {
  return (
    <span class="key-group" role="img" aria-label={text.keys.arrows}>
      {directions.map((name) => (
        <kbd key={name}>
          <Icon name={name} />
        </kbd>
      ))}
    </span>
  );
}

interface Props {
  view: { keyHelp: KeyHelp[]; touchHelp?: string };
  match?: Match;
  label?: string;
  /** For the help dialog: with the rare keys, and the one that opens it. */
  whole?: boolean;
}

export function Help({ view, match, label = text.match.controls, whole }: Props) {
  const keyHelp = view.keyHelp.filter(
    ({ needs, rare }) => (whole || !rare) && (!needs || !match || allows(match, needs)),
  );
  if (whole) keyHelp.push({ does: matchText.showHelp, keys: ["?"] });
  return (
    <section class="match-help muted" aria-label={label}>
      <dl class="key-help">
        {keyHelp.map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>{keys.map((key) => (key === "arrows" ? <Arrows key={key} /> : <kbd key={key}>{key}</kbd>))}</dd>
          </div>
        ))}
      </dl>
      {view.touchHelp && <p class="touch-help">{view.touchHelp}</p>}
    </section>
  );
}

interface ToolsProps {
  game: Game;
  view: Pick<GameView, "guide" | "variantGuide" | "keyHelp" | "touchHelp">;
  match: Match;
  onHelp?(): void;
}

/** The tools of a player's page, with the game's own help. */
export function PlayerTools({ game, view, match, onHelp }: ToolsProps) {
  const variantGuide = view.variantGuide?.(match.setup);
  return (
    <MatchTools title={matchText.howToPlayGame(game.name)} onHelp={onHelp}>
      <p>{view.guide}</p>
      {variantGuide && <p>{variantGuide}</p>}
      <Help view={view} match={match} label={matchText.keys} whole />
    </MatchTools>
  );
}
