import { useRef, useState } from "preact/hooks";
import type { Bounds, State } from "../../../protocol/games/snake";
import { labelledName } from "../../../text/names";
import { Icon } from "../../../ui/display/icon";
import { type Size, useCanvas } from "../../../ui/hooks/canvas";
import { type Aim, Camera, closeScale, followHead, inUnits, showAll } from "../camera";
import { colours } from "../colours";
import { Crashes } from "../crashes";
import { drawCrash, type Figure } from "../draw";
import { useFrames } from "../frames";
import { drawLabels, type Label, shortName } from "../labels";
import { drawMinimap } from "../minimap";
import { type BoardProps, Overlays, secondsToGo } from "../overlays";
import { ownSnake, type SnakeMatch, vectors } from "../predict";
import { snakeText } from "../text";
import { drawCrowd, drawHaze, drawRoyale, drawRoyaleGround } from "./draw";
import { figuresAt, wallsAt } from "./motion";
import { isWarned, WallWarning, wayToSafety } from "./warning";

/** Units along the longer side of a seat's view. The server sends 2,000, and the camera looks a little ahead. */
const widestView = 1800;
const fullSight = 1000;
/** The overview has one name for so many pixels of its width, or names would hide the snakes. */
const pixelsPerName = 55;
/** The pixels at the top and the bottom that a pill may cover. */
const pillPixels = { top: 64, bottom: 36 };

/** The seat that a frame is centred on, unless it is the overview. */
const centreOf = ({ sight, follows, snakes }: State) =>
  sight === undefined ? undefined : (follows ?? snakes[0]?.seat);

/** Whoever does not steer is drawn a frame behind, so that every turn is known by the time it is drawn. */
function ticksBehind(match: SnakeMatch): number {
  if (ownSnake(match)?.alive || match.state.phase === "over") return 0;
  if (match.state.outlines) return 26;
  return match.seat === null ? 6 : 12;
}

const closeUp = ({ width, height }: Size, small?: boolean) =>
  Math.max(Math.max(width, height) / widestView, small ? 0 : closeScale);

function labelsOf(match: SnakeMatch, figures: Figure[], tick: number, most: number): Label[] {
  const { state, players } = match;
  const centre = centreOf(state);
  const leaders = (state.leaders ?? []).map(({ seat }) => seat);
  const starting = secondsToGo(state, tick) > 0;
  const order = ({ seat }: Figure) =>
    seat === centre ? -1 : leaders.includes(seat) ? leaders.indexOf(seat) : seat + 10;
  return figures
    .filter(({ heading, seat }) => heading && (!state.outlines || leaders.includes(seat)))
    .sort((a, b) => order(a) - order(b))
    .slice(0, most)
    .map((figure): Label => {
      const { seat, own, heading = "up" } = figure;
      if (own) {
        const arrow = starting ? vectors[heading] : wayToSafety(match, tick);
        return { figure, words: snakeText.you, ring: colours.eye, large: starting, arrow };
      }
      const place = starting ? 0 : leaders.indexOf(seat) + 1;
      const name = shortName(players[seat]);
      const ring = seat === centre ? colours.eye : place === 1 ? colours.crash : undefined;
      return { figure, words: place > 0 ? `${place} · ${name}` : name, ring };
    });
}

export function RoyaleBoard({ match, seat, small }: BoardProps) {
  const [countdown, setCountdown] = useState(0);
  const frames = useFrames(match);
  const [{ crashes, camera }] = useState(() => ({ crashes: new Crashes(), camera: new Camera() }));
  const last = useRef<{ aim?: Aim; sight: number; still?: unknown[] }>({ sight: fullSight }).current;
  const centre = centreOf(match.state);
  const followed = centre === match.seat ? undefined : match.players[centre ?? -1];

  const canvas = useCanvas((context, size, blank) => {
    const now = match.clock.now();
    const tick = now - ticksBehind(match);
    const frame = frames.current.filter((each) => each.tick >= tick && centreOf(each.state) === centre).at(-1) ?? match;
    const { state } = frame;
    const figures = figuresAt(frame, tick);
    const walls = wallsAt(frame, tick);
    const { points: [head] = [], heading } = figures.find((figure) => figure.seat === centre && figure.heading) ?? {};
    // Where a snake has just died, the camera stays.
    if (head && heading) last.aim = followHead(head, heading, closeUp(size, small));
    else if (centre === undefined || !last.aim) last.aim = showAll(walls, size, (walls[2] - walls[0]) / 40);
    const viewport = camera.move(last.aim, size, blank);
    const crashed = crashes.listed(state, now);
    last.sight += ((state.sight ?? fullSight) - last.sight) / 10;
    setCountdown(secondsToGo(match.state, now));

    const moves = state.phase === "running" || state.phase === "countdown";
    const picture = [frame, viewport, crashed.length > 0 || moves ? now : 0];
    if (!blank && picture.every((part, index) => part === last.still?.[index])) return;
    last.still = picture;

    inUnits(context, viewport, () => {
      drawRoyaleGround(context, viewport, state);
      if (head && last.sight < fullSight - 50) drawHaze(context, viewport, head, last.sight);
      drawRoyale(context, viewport, state, walls, figures);
      for (const crash of crashed) drawCrash(context, crash, Math.max(1, size.width / 7000 / viewport.scale));
    });
    if (small) return;
    const { width, height } = size;
    const covered: Bounds[] = [];
    if (centre !== undefined) {
      covered.push(drawMinimap(context, viewport, walls, head, (pixel) => drawCrowd(context, state, walls, pixel)));
    }
    if (isWarned(match, now)) covered.push([width / 2 - 180, 0, width / 2 + 180, pillPixels.top]);
    if (followed) covered.push([0, height - pillPixels.bottom, width / 2, height]);
    drawLabels(
      context,
      viewport,
      labelsOf(frame, figures, now, centre === undefined ? width / pixelsPerName : Infinity),
      covered,
    );
  });

  return (
    <>
      <canvas ref={canvas} class="snake-field" role="img" aria-label={snakeText.field} />
      {!small && <WallWarning match={match} />}
      {!small && followed && match.state.phase !== "over" && (
        <p class="snake-pill snake-followed">
          <Icon name="eye" />
          <bdi>{snakeText.following(labelledName(followed))}</bdi>
        </p>
      )}
      <Overlays match={match} seat={seat} countdown={countdown} centred={centre === undefined} />
    </>
  );
}
