import { ticksPerSecond } from "../../net/clock";
import { playSound } from "../../sound/speaker";
import { formatSeconds } from "../../text/format";
import { Gauge } from "../../ui/display/gauge";
import { useChange } from "../../ui/hooks/change";
import { useTicking } from "../../ui/hooks/ticking";
import { announce } from "../announcer";
import { score } from "../measures";
import { normalSpeed, type SnakeMatch, ticksLeft } from "./predict";
import { snakeText } from "./text";

/** So many of a sprint's are counted aloud. */
export const lastSeconds = 10;
const announcedSeconds = [60, 30, lastSeconds];

export const secondsOf = (ticks: number): number => Math.ceil(ticks / ticksPerSecond);

/** As a multiple of the speed at the start. */
export const formatSpeed = (speed: number): string => `×${(speed / normalSpeed).toFixed(1)}`;

function TimeLeft({ match }: { match: SnakeMatch }) {
  const seconds = useTicking(() => secondsOf(ticksLeft(match, match.clock.now()) ?? 0));
  useChange(seconds, (before) => {
    if (match.seat === null || seconds > before) return;
    if (announcedSeconds.includes(seconds)) announce(snakeText.secondsLeft(seconds));
    if (seconds > 0 && seconds <= lastSeconds) playSound("count");
  });
  return <Gauge label={snakeText.timeLeft}>{formatSeconds(seconds)}</Gauge>;
}

function Speed({ speed, seated }: { speed: number; seated: boolean }) {
  useChange(speed, () => seated && announce(snakeText.faster(formatSpeed(speed))));
  return <Gauge label={snakeText.speed}>{formatSpeed(speed)}</Gauge>;
}

export function Gauges({ match }: { match: SnakeMatch }) {
  const snake = match.state.snakes[match.seat ?? 0];
  return (
    <>
      <Gauge label={score.label}>{score.format(snake?.score ?? 0)}</Gauge>
      {match.state.ticks_left !== undefined && <TimeLeft match={match} />}
      {snake?.speed && <Speed speed={snake.speed} seated={match.seat !== null} />}
    </>
  );
}
