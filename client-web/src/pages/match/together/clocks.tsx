import { ticksPerSecond } from "../../../net/clock";
import type { Match } from "../../../net/match";
import type { RaceState } from "../../../protocol/race";
import { useCountdownSound } from "../../../sound/countdown";
import { formatSeconds } from "../../../text/format";
import { Gauge } from "../../../ui/display/gauge";
import { useTicking } from "../../../ui/hooks/ticking";
import { togetherText } from "./text";

/** What the states of an arena and a race have in common. */
interface Round extends Pick<RaceState, "starts_at" | "ends_at"> {
  phase: RaceState["phase"] | "paused";
}

export const roundOf = (match: Match): Round => match.state as Round;

export const useSeconds = (ticksLeft: () => number): number =>
  useTicking(() => Math.max(0, Math.ceil(ticksLeft() / ticksPerSecond)));

/** Any longer, and it is the wait after a restart of the server. */
const longestCountdown = 5;

export function TimeLeft({ match }: { match: Match }) {
  const { phase, starts_at = 0, ends_at = 0 } = roundOf(match);
  const seconds = useSeconds(() => ends_at - Math.max(starts_at, phase === "over" ? match.tick : match.clock.now()));
  const time = formatSeconds(seconds);
  return <Gauge label={togetherText.timeLeft}>{phase === "paused" ? "–" : time}</Gauge>;
}

/** Covers a race's boards until they take moves. */
export function RaceCountdown({ match }: { match: Match }) {
  const seconds = useSeconds(() => (roundOf(match).starts_at ?? 0) - Math.max(match.tick, match.clock.now()));
  useCountdownSound(seconds);
  return (
    <div class="race-cover">
      <p key={seconds} class="countdown" data-centred="true" role="timer">
        {Math.max(1, seconds)}
      </p>
      {seconds > longestCountdown && <p role="status">{togetherText.awaitingPlayers}</p>}
    </div>
  );
}
