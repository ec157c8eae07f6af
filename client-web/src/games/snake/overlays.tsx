import { ticksPerSecond } from "../../net/clock";
import type { Action, State } from "../../protocol/games/snake";
import { useCountdownSound } from "../../sound/countdown";
import type { Seat } from "../game";
import { PauseCover } from "./pause-cover";
import { isPaused, type SnakeMatch } from "./predict";

export interface BoardProps {
  match: SnakeMatch;
  seat?: Seat<Action>;
  small?: boolean;
}

export function secondsToGo({ phase, starts_at = 0 }: State, tick: number): number {
  return phase === "countdown" ? Math.min(3, Math.ceil((starts_at - tick) / ticksPerSecond)) : 0;
}

/** What lies over any field while its snakes stand still: a pause, or a countdown. */
export function Overlays({ match, seat, countdown, centred }: BoardProps & { countdown: number; centred?: boolean }) {
  const paused = isPaused(match);
  useCountdownSound(paused ? 0 : countdown);
  if (paused) return <PauseCover match={match} onEnd={seat?.resign} />;
  if (countdown <= 0) return null;
  return (
    <p key={countdown} class="countdown" data-centred={centred} role="timer">
      {countdown}
    </p>
  );
}
