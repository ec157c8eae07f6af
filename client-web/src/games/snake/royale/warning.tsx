import { ticksPerSecond } from "../../../net/clock";
import type { Point } from "../../../protocol/games/snake";
import { Icon } from "../../../ui/display/icon";
import { useTicking } from "../../../ui/hooks/ticking";
import { ownSnake, type SnakeMatch } from "../predict";
import { snakeText } from "../text";

const warnedSeconds = 10;
const words = snakeText.walls;

/** Until the walls move: 0 while they do, and infinite until that is worth a warning. */
export function secondsToWalls({ state: { closing, phase } }: SnakeMatch, tick: number): number {
  const seconds = closing && phase === "running" ? Math.ceil((closing.starts_at - tick) / ticksPerSecond) : Infinity;
  return seconds > warnedSeconds ? Infinity : Math.max(0, seconds);
}

/** The way to safety, if the player's head is on ground that the walls will take. */
export function wayToSafety(match: SnakeMatch): Point | undefined {
  const [head] = ownSnake(match)?.points ?? [];
  const { closing } = match.state;
  if (!head || !closing) return undefined;
  const [left, top, right, bottom] = closing.to;
  const [dx, dy] = [Number(head[0] < left) - Number(head[0] > right), Number(head[1] < top) - Number(head[1] > bottom)];
  const length = Math.hypot(dx, dy);
  return length > 0 ? [dx / length, dy / length] : undefined;
}

export function WallWarning({ match }: { match: SnakeMatch }) {
  const seconds = useTicking(() => secondsToWalls(match, match.clock.now()));
  const warned = seconds !== Infinity;
  const urgent = warned && wayToSafety(match) !== undefined;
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
