import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { findGame } from "../../games/registry";
import { api, problemOf } from "../../net/api";
import { useLoad } from "../../net/load";
import { ensurePlayer } from "../../net/player";
import { Button } from "../../ui/controls/button";
import { singleClick } from "../../ui/controls/single-click";
import { EmptyPage, PendingPage } from "../../ui/display/states";
import { goTo, paths } from "../../ui/navigation/router";
import { hasPreviousVisit } from "../../ui/navigation/visit";
import { describeToBeat } from "./level";
import { shownText } from "./text";

type Way = keyof typeof shownText.agree;

/** Null if it costs nothing. */
async function loadWarning(match: string, way: Way) {
  const cost = await api.cost(match).catch((error) => {
    // The page behind the warning says so in its own way.
    if (problemOf(error) !== "unknown_match") throw error;
  });
  const game = findGame(cost?.game);
  if (!cost || !game) return null;
  if (way !== "replay") return cost.watch ? { game: game.id, words: shownText[way] } : null;
  return cost.replay && { game: game.id, words: shownText.replay(describeToBeat(game, cost.replay)) };
}

function Warning({ game, words, way, onAgree }: { game: string; words: string; way: Way; onAgree(): void }) {
  const decline = () => (hasPreviousVisit() ? history.back() : goTo(paths.levels(game)));
  return (
    <EmptyPage icon="eye" title={shownText.heading} hint={words}>
      <div class="button-row">
        <Button label={shownText.decline} onClick={singleClick(decline)} />
        <Button primary label={shownText.agree[way]} onClick={onAgree} />
      </div>
    </EmptyPage>
  );
}

/** Keeps back a page that would show somebody's solution until the player has agreed to what that costs. */
export function AfterWarning({ match, way, children }: { match: string; way: Way; children: ComponentChildren }) {
  const [agreed, setAgreed] = useState(false);
  const { value: warning, problem } = useLoad(async () => {
    if (!agreed) return loadWarning(match, way);
    // A visitor becomes a guest, so that what they see follows them when they play.
    await ensurePlayer();
    return null;
  }, [agreed]);
  if (warning === null) return <>{children}</>;
  if (!warning || problem) return <PendingPage problem={problem} />;
  return <Warning {...warning} way={way} onAgree={() => setAgreed(true)} />;
}
