import { useLayoutEffect, useRef } from "preact/hooks";
import { socket } from "../../net/socket";
import type { Direction } from "../../protocol/common";
import type { Action } from "../../protocol/games/snake";
import { Button } from "../../ui/controls/button";
import { useWindowEvent } from "../../ui/hooks/listen";
import { arrowKeys, bindDirections, wasdKeys } from "../../ui/input/keys";
import { useSwipe } from "../../ui/input/swipe";
import { ArrowButtons } from "../arrow-buttons";
import type { Seat } from "../game";
import { useGameKeys } from "../keys";
import { isPaused, isShared, ownSnake, type SnakeMatch } from "./predict";
import { snakeText } from "./text";

/** After a longer outage the player may have walked away, so the match stays paused. */
const stillThereMs = 60_000;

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

interface Props {
  match: SnakeMatch;
  seat: Seat<Action>;
  offline?: boolean;
}

export function Controls({ match, seat, offline }: Props) {
  const paused = isPaused(match);
  const shared = isShared(match.setup);
  const boostHeld = useRef(false);
  const steeredAt = useRef(Number.NEGATIVE_INFINITY);
  const { interrupted, lost, lost_lines } = match.state;

  const send = (action: Action) => seat.send(action, match.clock.stamp());
  const turn = (to: Direction) => send({ kind: "turn", to });
  const pause = (on: boolean) => {
    if (!shared && on !== paused) send({ kind: "pause", on });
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
    ...(!shared && { KeyP: { press: () => pause(!paused) }, Enter: { press: () => pause(false) } }),
  });
  const holdBoost = useHold(boost);
  useSwipe(turn, { steering: true });
  useWindowEvent("visibilitychange", pauseIfHidden);

  // A pause ends the boost on the server, as may have a lost connection. Make it agree with the key again.
  useLayoutEffect(() => {
    const boosting = ownSnake(match)?.boost;
    if (!paused && boosting !== boostHeld.current) send({ kind: "boost", on: boostHeld.current });
    pauseIfHidden();
  }, [paused, offline]);

  // The server counts silence from the moment that a resume arrives, which is a round trip before the page sees it.
  const resuming = match.pending.some(({ action }) => action.kind === "pause" && !action.on);
  const steering = !shared && !offline && (!paused || resuming);
  useLayoutEffect(() => {
    if (!steering) return;
    socket.setSteering(true);
    return () => {
      socket.setSteering(false);
      steeredAt.current = performance.now();
    };
  }, [steering]);

  useLayoutEffect(() => {
    const stillThere = !document.hidden && performance.now() - steeredAt.current < stillThereMs;
    if ((interrupted || lost) && !offline && stillThere) pause(false);
  }, [interrupted, lost, lost_lines, offline]);

  const boostButton = (
    <Button
      primary={shared || !paused}
      class="snake-boost"
      icon="bolt"
      label={snakeText.boost}
      onPointerDown={holdBoost}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
  const soloButtons = (
    <>
      <Button
        primary={paused}
        icon={paused ? "play" : "pause"}
        label={paused ? snakeText.resume : snakeText.pause}
        onClick={() => pause(!paused)}
      />
      {boostButton}
    </>
  );
  return (
    <>
      <ArrowButtons onPress={turn} />
      <div class={`button-row snake-controls ${shared ? "snake-boost-only" : ""}`}>
        {shared ? boostButton : soloButtons}
      </div>
    </>
  );
}
