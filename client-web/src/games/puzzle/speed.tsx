import { puzzleText } from "./text";
import { Tool } from "./tool";

/** In moves a second. */
const speeds = [1, 2, 4, 10, 15, 30, 60]; // Each divides the 60 ticks of a second.

export const slowerThan = (speed: number): number => speeds.filter((other) => other < speed).at(-1) ?? speed;
export const fasterThan = (speed: number): number => speeds.find((other) => other > speed) ?? speed;

export function SpeedTools({ speed, onChange }: { speed: number; onChange(speed: number): void }) {
  const [slower, faster] = [slowerThan(speed), fasterThan(speed)];
  return (
    <>
      <Tool icon="minus" label={puzzleText.slower} idle={slower === speed} onPress={() => onChange(slower)} />
      <output aria-label={puzzleText.speedInFull(speed)}>{puzzleText.speed(speed)}</output>
      <Tool icon="plus" label={puzzleText.faster} idle={faster === speed} onPress={() => onChange(faster)} />
    </>
  );
}
