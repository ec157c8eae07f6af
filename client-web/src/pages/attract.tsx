import type { FunctionComponent, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type AttractProps, beatMs } from "../games/attract";
import type { Game } from "../games/game";
import { useLoad } from "../net/load";
import { paused } from "../net/paused";
import { useStore } from "../net/store";
import { Arch } from "../ui/arch";
import { reducedMotion } from "../ui/motion";
import "./attract.css";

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

async function loadAttract({ id }: Game): Promise<{ Attract: FunctionComponent<AttractProps> }> {
  return import(`../games/${id}/attract.tsx`);
}

/** A game that plays itself, as on a cabinet that nobody stands at. Until it first moves, it is the game's `Art`. */
export function AttractArch({ game }: { game: Game }) {
  const Attract = useLoad(() => loadAttract(game), []).value?.Attract;
  const picture = useRef<SVGSVGElement>(null);
  const beat = useBeat(picture, !useStore(paused) && Attract !== undefined);
  return (
    <Arch>
      <svg ref={picture} class="arch-art" viewBox="0 0 200 220" aria-hidden="true">
        {beat < 3 && <game.Art />}
        {Attract && beat > 0 && (
          <g class="attract" style={{ "--beat": `${beatMs}ms` }}>
            <Attract beat={beat - 1} />
          </g>
        )}
      </svg>
    </Arch>
  );
}
