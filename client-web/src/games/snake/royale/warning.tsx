import { ticksPerSecond } from "../../../net/clock";
import type { Point } from "../../../protocol/games/snake";
import { Icon } from "../../../ui/display/icon";
import { useTicking } from "../../../ui/hooks/ticking";
import { boundsOf, ownSnake, type SnakeMatch } from "../predict";
import { snakeText } from "../text";

/** A move of the walls is news for so many seconds before it begins, and after. It may go on for minutes. */
const newsSeconds = { before: 10, after: 4 };
const nearUnits = 900;
const words = snakeText.walls;

/** Negative once they move. */
function secondsToWalls({ state: { closing, phase } }: SnakeMatch, tick: number): number {
  return closing && phase === "running" ? Math.ceil((closing.starts_at - tick) / ticksPerSecond) : Infinity;
}

/** The way to safety, if the player's head is near a wall that is coming for it. */
export function wayToSafety(match: SnakeMatch, tick: number): Point | undefined {
  const [head] = ownSnake(match)?.points ?? [];
  const to = match.state.closing?.to;
  if (!head || !to || secondsToWalls(match, tick) > newsSeconds.before) return undefined;
  const walls = boundsOf(match);
  const away = (at: number, low: 0 | 1, high: 2 | 3) =>
    Number(at < Math.min(to[low], walls[low] + nearUnits)) - Number(at > Math.max(to[high], walls[high] - nearUnits));
  const [dx, dy] = [away(head[0], 0, 2), away(head[1], 1, 3)];
  const length = Math.hypot(dx, dy);
  return length > 0 ? [dx / length, dy / length] : undefined;
}

export function isWarned(match: SnakeMatch, tick: number): boolean {
  const seconds = secondsToWalls(match, tick);
  return (seconds <= newsSeconds.before && seconds > -newsSeconds.after) || wayToSafety(match, tick) !== undefined;
}

export function WallWarning({ match }: { match: SnakeMatch }) {
  const seconds = useTicking(() => secondsToWalls(match, match.clock.now()));
  const tick = match.clock.now();
  const warned = isWarned(match, tick);
  const urgent = wayToSafety(match, tick) !== undefined;
  const advice = urgent ? words.run : "";
  return (
    <>
      {warned && (
        <p class="snake-pill snake-walls" data-urgent={urgent} aria-hidden="true">
          <Icon name="alert" />
          {seconds > 0 ? words.closeIn(seconds) : words.closing} {advice}
        </p>
      )}
      {/* It leaves out the seconds, so that a screen reader does not count them. */}
      <p class="visually-hidden" aria-live="polite">
        {warned && `${seconds > 0 ? words.closeSoon : words.closing} ${advice}`}
      </p>
    </>
  );
}
