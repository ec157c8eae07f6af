import { useChange } from "../ui/hooks/change";
import { playSound } from "./speaker";

const countedSeconds = 3;

/** `seconds` is 0 while there is no countdown. */
export function useCountdownSound(seconds: number): void {
  useChange(seconds, (before) => {
    if (seconds === 0 && before === 1) playSound("go");
    else if (seconds > 0 && seconds <= countedSeconds) playSound("count");
  });
}
