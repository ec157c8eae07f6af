import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Icon } from "../display/icon";
import "./pause-button.css";

/** For each page on which something moves or updates by itself. */
export function PauseButton({ of }: { of: "motion" | "updates" }) {
  const still = useStore(paused);
  const label = still ? text.pause[of].resume : text.pause[of].stop;
  return (
    <button type="button" class="button quiet pause-button" aria-label={label} onClick={() => paused.set(!still)}>
      <Icon name={still ? "play" : "pause"} />
      <span>{label}</span>
    </button>
  );
}
