import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction } from "../../protocol/common";
import type { Action } from "../../protocol/games/snake";
import { text } from "../../text";
import { Icon } from "../../ui/icon";
import { arrowKeys, bindDirections, wasdKeys } from "../../ui/keys";
import { useWindowEvent } from "../../ui/listen";
import { useSwipe } from "../../ui/swipe";
import { ArrowButtons } from "../arrow-buttons";
import type { Seat } from "../game";
import { useGameKeys } from "../keys";
import { isPaused, type SnakeMatch } from "./predict";
import { snakeText } from "./text";

/** After a longer outage the player may have walked away, so the match stays paused. */
const stillThereMs = 60_000;
/** Outside the component, which goes while the connection is lost. */
let lastActedAt = Number.NEGATIVE_INFINITY;

/** Follows the finger on the window, so that its lifting is seen wherever it has slid, and after a pause too. */
function useHold(onHold: (held: boolean) => void): (event: PointerEvent) => void {
  const finger = useRef<number>();
  const lift = ({ pointerId }: PointerEvent) => {
    if (pointerId !== finger.current) return;
    finger.current = undefined;
    onHold(false);
  };
  useWindowEvent("pointerup", lift);
  useWindowEvent("pointercancel", lift);
  return ({ pointerId }) => {
    finger.current = pointerId;
    onHold(true);
  };
}

export function Controls({ match, seat }: { match: SnakeMatch; seat: Seat<Action> }) {
  const paused = isPaused(match);
  const { arena } = match.setup;
  const boostHeld = useRef(false);

  const send = (action: Action) => {
    lastActedAt = performance.now();
    seat.send(action, match.clock.stamp());
  };
  const turn = (to: Direction) => send({ kind: "turn", to });
  const pause = (on: boolean) => {
    if (!arena && on !== paused) send({ kind: "pause", on });
  };
  const boost = (on: boolean) => {
    if (on !== boostHeld.current) send({ kind: "boost", on });
    boostHeld.current = on;
  };
  const pauseIfHidden = () => {
    if (document.hidden) pause(true);
  };

  useGameKeys({
    ...bindDirections({ ...arrowKeys, ...wasdKeys }, turn),
    Space: { press: () => boost(true), release: () => boost(false) },
    ...(!arena && { KeyP: { press: () => pause(!paused) }, Enter: { press: () => pause(false) } }),
  });
  const holdBoost = useHold(boost);
  useSwipe(turn, { steering: true });
  useWindowEvent("visibilitychange", pauseIfHidden);

  // A pause ends the boost on the server, as may have a lost connection. Make it agree with the key again.
  useLayoutEffect(() => {
    const boosting = match.state.snakes[match.seat ?? 0]?.boost;
    if (!paused && boosting !== boostHeld.current) send({ kind: "boost", on: boostHeld.current });
    pauseIfHidden();
  }, [paused]);

  useLayoutEffect(() => {
    if (match.state.interrupted && !document.hidden && performance.now() - lastActedAt < stillThereMs) pause(false);
  }, [match.state.interrupted]);

  const boostButton = (
    <button
      key="boost"
      type="button"
      class="button primary snake-boost"
      onPointerDown={holdBoost}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name="bolt" />
      {snakeText.boost}
    </button>
  );
  const soloButtons = (
    <>
      <button type="button" class={paused ? "button primary" : "button"} onClick={() => pause(!paused)}>
        <Icon name={paused ? "play" : "pause"} />
        {paused ? snakeText.resume : snakeText.pause}
      </button>
      {paused ? (
        <button key="end" type="button" class="button" onClick={seat.resign}>
          <Icon name="flag" />
          {text.match.end}
        </button>
      ) : (
        boostButton
      )}
    </>
  );
  return (
    <>
      <ArrowButtons onPress={turn} />
      <div class={`button-row snake-controls ${arena ? "snake-boost-only" : ""}`}>
        {arena ? boostButton : soloButtons}
      </div>
    </>
  );
}
