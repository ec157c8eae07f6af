import type { Direction } from "../protocol/common";
import { useStore } from "../state/store";
import { text } from "../text";
import { Button } from "../ui/controls/button";
import { arrowButtonsOn } from "./settings";
import "./arrow-buttons.css";

export const directions = ["left", "up", "down", "right"] as const;

/** What a swipe or an arrow key does, for a player who has asked for buttons. */
export function ArrowButtons({ onPress }: { onPress(to: Direction): void }) {
  if (!useStore(arrowButtonsOn)) return null;
  return (
    <div class="arrow-buttons">
      {directions.map((to) => (
        <Button key={to} icon={to} aria-label={text.directions[to]} onClick={() => onPress(to)} />
      ))}
    </div>
  );
}
