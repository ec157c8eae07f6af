import type { Tournament } from "../../protocol/http";
import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { formatSeconds } from "../../text/format";
import { Gauge } from "../../ui/display/gauge";
import { useTicking } from "../../ui/hooks/ticking";
import { secondsUntil } from "./clock";
import { tournamentText } from "./text";

const words = tournamentText.clock;
const hour = 3600;
const day = 24 * hour;
const urgentSeconds = 60;

function format(seconds: number, still: boolean): string {
  if (seconds >= day) return words.days(Math.floor(seconds / day), Math.floor((seconds % day) / hour));
  if (still) return words.minutes(Math.ceil(seconds / 60));
  if (seconds < hour) return formatSeconds(seconds);
  return `${Math.floor(seconds / hour)}:${formatSeconds(seconds % hour).padStart(5, "0")}`;
}

/** Until its start or its end, by the server's clock. It belongs in a `<dl>`. */
export function TimeLeft({ tournament: { phase, starts_at, ends_at } }: { tournament: Tournament }) {
  const seconds = useTicking(() => secondsUntil(phase === "upcoming" ? starts_at : ends_at));
  const still = useStore(paused);
  return (
    <Gauge label={words.labels[phase]}>
      <span role="timer" class="tournament-timer" data-urgent={phase === "running" && seconds <= urgentSeconds}>
        {phase === "over" ? tournamentText.phases.over : format(seconds, still)}
      </span>
    </Gauge>
  );
}
