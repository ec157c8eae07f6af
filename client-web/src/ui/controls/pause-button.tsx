import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button } from "./button";
import "./pause-button.css";

/** For each page on which something moves or updates by itself. */
export function PauseButton({ of }: { of: "motion" | "updates" }) {
  const still = useStore(paused);
  const label = still ? text.pause[of].resume : text.pause[of].stop;
  return (
    <Button
      quiet
      class="pause-button"
      icon={still ? "play" : "pause"}
      aria-label={label}
      onClick={() => paused.set(!still)}
    >
      <span>{label}</span>
    </Button>
  );
}
