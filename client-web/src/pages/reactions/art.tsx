import type { Reaction } from "../../protocol/common";
import "./reactions.css";

const face = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z";

/** A colour, the shape that it fills, and any lines on that. */
const pictures: Record<Reaction, [string, string, string?]> = {
  cheer: ["#ffc53d", "m12 2 3.1 6.5 7 .9-5.1 4.9 1.3 7L12 17.9l-6.3 3.4 1.3-7-5.1-4.9 7-.9z"],
  love: ["#ff6f91", "M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z"],
  fire: [
    "#ff8a3d",
    "M12 1.5c1 5 7.5 7 7.5 13a7.5 7.5 0 0 1-15 0c0-2.5 1-4.5 3-6.5l2 2.5c1.5-2 2.5-5 2.5-9z",
    "M9 15.5a3 3 0 0 0 3 3",
  ],
  laugh: ["#8be08b", face, "m7 10 1.5-1.5L10 10m4 0 1.5-1.5L17 10M7.5 13.5h9a4.5 4.5 0 0 1-9 0z"],
  wow: ["#7cc7ff", face, "M8.5 8v1.5m7-1.5v1.5M12 13a2 2.5 0 1 0 0 5 2 2.5 0 0 0 0-5z"],
};

export const reactions = Object.keys(pictures) as Reaction[];

export function ReactionArt({ reaction }: { reaction: Reaction }) {
  const [colour, shape, lines] = pictures[reaction];
  return (
    <svg class="reaction" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shape} fill={colour} />
      <path d={lines} fill="none" />
    </svg>
  );
}
