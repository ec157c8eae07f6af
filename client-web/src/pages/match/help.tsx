import type { GameView } from "../../games/game";
import { allows } from "../../games/puzzle/allows";
import type { Match } from "../../net/match";
import { text } from "../../text";
import { Icon } from "../../ui/icon";

function Arrows() {
  return (
    <span class="key-group" role="img" aria-label={text.keys.arrows}>
      {(["left", "up", "down", "right"] as const).map((name) => (
        <kbd key={name}>
          <Icon name={name} />
        </kbd>
      ))}
    </span>
  );
}

export function Help({ view, match }: { view: Pick<GameView, "keyHelp" | "touchHelp">; match?: Match }) {
  const keyHelp = view.keyHelp.filter(({ needs }) => !needs || !match || allows(match, needs));
  return (
    <section class="match-help muted" aria-label={text.match.controls}>
      <dl class="key-help">
        {keyHelp.map(({ keys, does }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>{keys.map((key) => (key === "arrows" ? <Arrows key={key} /> : <kbd key={key}>{key}</kbd>))}</dd>
          </div>
        ))}
      </dl>
      <p class="touch-help">{view.touchHelp}</p>
    </section>
  );
}
