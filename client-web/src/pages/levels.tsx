import type { Game } from "../games/game";
import { useLoad } from "../net/load";
import { PendingPage } from "../ui/display/states";
import { NotFoundPage } from "./not-found";

/** One of a game's own pages. The front page's name is empty. */
export function LevelsPage({ game, name }: { game: Game; name: string }) {
  const { value: levels, problem } = useLoad(async () => game.loadLevels?.(), []);
  if (!levels) return <PendingPage problem={problem} />;
  const Page = Object.hasOwn(levels.pages, name) ? levels.pages[name] : undefined;
  return Page ? <Page game={game} /> : <NotFoundPage />;
}
