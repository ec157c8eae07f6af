import { useState } from "preact/hooks";
import type { Game, Levels } from "../games/game";
import { currentPlayer } from "../net/current-player";
import { useLoad } from "../net/load";
import { offers } from "../state/list-offers";
import { useStore } from "../state/store";
import { PendingPage } from "../ui/display/states";
import { NotFoundPage } from "./not-found";

/** Few browsers have any, so their code is loaded only for those. */
function Offers({ game, onKept }: { game: Game; onKept(): void }) {
  const player = useStore(currentPlayer)?.id;
  const own = useStore(offers).filter((offer) => offer.player === player && offer.game === game.id);
  const any = own.length > 0;
  const loaded = useLoad(async () => (any ? import("./list-offers/offers") : undefined), [any]).value;
  return any && loaded ? <loaded.ListOffers offers={own} onKept={onKept} /> : null;
}

async function loadPages({ loadLevels, loadPicker }: Game) {
  return loadPicker ? { "": await loadPicker() } : (await loadLevels?.())?.pages;
}

/** One of a game's own pages. The front page's name is empty. */
export function LevelsPage({ game, name }: { game: Game; name: string }) {
  const { value: pages, problem } = useLoad<Levels["pages"] | undefined>(() => loadPages(game), []);
  const [kept, setKept] = useState(0);
  if (!pages) return <PendingPage problem={problem} />;
  const Page = Object.hasOwn(pages, name) ? pages[name] : undefined;
  if (!Page) return <NotFoundPage />;
  // A new key has the page load its lists again.
  return (
    <>
      <Offers game={game} onKept={() => setKept((count) => count + 1)} />
      <Page key={kept} game={game} />
    </>
  );
}
