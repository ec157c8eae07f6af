import type { FunctionComponent, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { beatMs, type DemoProps } from "../games/demo";
import type { Game } from "../games/game";
import { useLoad } from "../net/load";
import { paused } from "../state/paused";
import { useStore } from "../state/store";
import { Arch } from "../ui/display/arch";
import { reducedMotion } from "../ui/hooks/motion";
import "./demo.css";

/** Counts up only while the picture is wanted and can be seen, so a page that is left open costs nothing. */
function useBeat(picture: RefObject<Element>, running: boolean): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    if (!running || !picture.current) return;
    let inView = false;
    const observer = new IntersectionObserver((entries) => {
      inView = entries.at(-1)?.isIntersecting ?? false;
    });
    observer.observe(picture.current);
    const timer = setInterval(() => {
      if (inView && !document.hidden && !reducedMotion.matches) setBeat((last) => last + 1);
    }, beatMs);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, [running]);
  return beat;
}

async function loadDemo({ id }: Game): Promise<{ Demo: FunctionComponent<DemoProps> }> {
  return import(`../games/${id}/demo.tsx`);
}

/** A game that plays itself. Until it first moves, it is the game's `Art`. */
export function DemoArch({ game }: { game: Game }) {
  const Demo = useLoad(() => loadDemo(game), []).value?.Demo;
  const picture = useRef<SVGSVGElement>(null);
  const beat = useBeat(picture, !useStore(paused) && Demo !== undefined);
  return (
    <Arch>
      <svg ref={picture} class="arch-art" viewBox="0 0 200 220" aria-hidden="true">
        {beat < 3 && <game.Art />}
        {Demo && beat > 0 && (
          <g class="demo" style={{ "--beat": `${beatMs}ms` }}>
            <Demo beat={beat - 1} />
          </g>
        )}
      </svg>
    </Arch>
  );
}
