import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { Gauge } from "../../ui/display/gauge";
import { useTicking } from "../../ui/hooks/ticking";
import { dailyText } from "./text";
import type { Today } from "./today";

export function Countdown({ today }: { today: Today }) {
  const seconds = useTicking(() => Math.max(0, Math.ceil((today.closesAt - performance.now()) / 1000)));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  if (useStore(paused)) parts.pop();
  return (
    <dl class="gauges">
      <Gauge label={dailyText.next}>
        <span role="timer">{parts.map((part) => String(part).padStart(2, "0")).join(":")}</span>
      </Gauge>
    </dl>
  );
}
