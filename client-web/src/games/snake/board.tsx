import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ticksPerSecond } from "../../net/clock";
import type { Action, State } from "../../protocol/games/snake";
import { useCountdownSound } from "../../sound/countdown";
import { useCanvas } from "../../ui/hooks/canvas";
import type { Seat } from "../game";
import { Crashes } from "./crashes";
import { drawCrash, drawField } from "./draw";
import { drawLabels } from "./labels";
import { PauseCover } from "./pause-cover";
import { isPaused, predict, type SnakeMatch } from "./predict";
import { snakeText } from "./text";

/** A spectator draws 6 ticks behind, and at most one frame comes in a tick. */
const framesKept = 16;

/** Returns a way to find the frame to run forward: the newest one from before the tick being drawn. */
function useFrames(match: SnakeMatch): (tick: number) => SnakeMatch {
  const newestFirst = useRef<SnakeMatch[]>([]);
  useLayoutEffect(() => {
    const older = newestFirst.current.filter(({ tick }) => tick < match.tick);
    newestFirst.current = [match, ...older].slice(0, framesKept);
  }, [match]);
  return (drawn) => (match.seat === null && newestFirst.current.find(({ tick }) => tick <= drawn)) || match;
}

function secondsToGo({ phase, starts_at = 0 }: State, tick: number): number {
  return phase === "countdown" ? Math.min(3, Math.ceil((starts_at - tick) / ticksPerSecond)) : 0;
}

export function Board({ match, seat, small }: { match: SnakeMatch; seat?: Seat<Action>; small?: boolean }) {
  const [countdown, setCountdown] = useState(0);
  const frameAt = useFrames(match);
  const drawn = useRef<State>();
  const [crashes] = useState(() => new Crashes());
  const paused = isPaused(match);
  const variant = match.setup.mode && snakeText[match.setup.mode];
  useCountdownSound(paused ? 0 : countdown);

  const canvas = useCanvas(match.setup.field, (context, blank) => {
    const tick = match.clock.now();
    const state = predict(frameAt(tick), tick);
    const seconds = secondsToGo(match.state, tick);
    const { arena } = match.setup;
    const crashed = arena ? crashes.follow(state, tick) : [];
    if (blank || state !== drawn.current) {
      drawField(context, match.setup, state);
      for (const crash of crashed) drawCrash(context, crash);
      if (arena && !small) drawLabels(context, match, state, seconds > 0);
    }
    // A crash fades, so the picture after it must be drawn even if the state is the same.
    drawn.current = crashed.length > 0 ? undefined : state;
    setCountdown(seconds);
  });

  return (
    <>
      <canvas
        ref={canvas}
        class="snake-field"
        role="img"
        aria-label={variant ? `${snakeText.field}. ${variant.about}` : snakeText.field}
      />
      {!paused && countdown > 0 && variant && !small && (
        <p class="snake-rule">
          <strong>{variant.name}</strong> {variant.about}
        </p>
      )}
      {paused && <PauseCover match={match} onEnd={seat?.resign} />}
      {!paused && countdown > 0 && (
        <p key={countdown} class="countdown" data-centred={match.setup.arena} role="timer">
          {countdown}
        </p>
      )}
    </>
  );
}
