import { useEffect, useRef } from "preact/hooks";
import { levelPageText } from "../../../pages/level/text";
import type { Setup } from "../../../protocol/games/sokoban";
import type { VariantInfo } from "../../../protocol/http";
import { Icon } from "../../../ui/display/icon";
import { paths } from "../../../ui/navigation/router";
import { Camera } from "../board/camera";
import { Painter } from "../board/painter";
import { gameId, groundOf } from "../level";
import { sokobanText } from "../text";
import { setupOf, titleOf } from "./describe";

export function Thumbnail({ setup, width = 320 }: { setup: Setup; width?: number }) {
  const picture = { width, height: (width * 3) / 4 };
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    // Drawn only once it is nearly in view, since a page of huge levels takes a while.
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        const ground = groundOf(setup);
        const { player, boxes } = ground.start();
        const pieces = { player: ground.pointOf(player), facing: "down", boxes } as const;
        const camera = new Camera(ground);
        camera.resize(picture.width, picture.height, pieces.player);
        camera.showWhole();
        new Painter(context, ground).paint(pieces, camera.placing(1));
      },
      { rootMargin: "400px" },
    );
    observer.observe(context.canvas);
    return () => observer.disconnect();
  }, [setup]);
  return <canvas ref={canvas} {...picture} />;
}

export function Tile({ info }: { info: VariantInfo }) {
  const setup = setupOf(info);
  const { position, par } = setup.about;
  const title = titleOf(setup);
  const bests = new Set(Object.values(info.bests).map(sokobanText.shortCounts));
  const score = bests.size > 0 ? sokobanText.picker.best([...bests]) : par && sokobanText.picker.par(par);
  return (
    <li class="sokoban-tile" data-solved={info.solved}>
      <a href={paths.play(gameId, info.id)}>
        <Thumbnail setup={setup} />
        {setup.about.title !== String(position) && <span class="sokoban-tile-number">{position}</span>}
        <bdi title={title}>{title}</bdi>
        {info.solved && (
          <span class="sokoban-tile-mark" role="img" aria-label={sokobanText.picker.solved}>
            <Icon name="tick" />
          </span>
        )}
      </a>
      <p class="muted" title={sokobanText.countsKey}>
        {score}
      </p>
      <a href={paths.level(gameId, info.id)} aria-label={levelPageText.linkOf(title)} title={levelPageText.link}>
        <Icon name="cup" />
      </a>
    </li>
  );
}
