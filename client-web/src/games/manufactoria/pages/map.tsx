import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { CatalogueLink } from "../../../pages/catalogue/link";
import { SolutionsLink } from "../../../pages/solutions/link";
import { text } from "../../../text";
import { LinkButton } from "../../../ui/controls/button";
import { GameArch } from "../../../ui/display/arch";
import { Awaited } from "../../../ui/display/states";
import { paths, usePageTitle } from "../../../ui/navigation/router";
import type { Game } from "../../game";
import { chapterOf, levelText } from "../levels";
import { words } from "../text";
import { chapters } from "../text/levels";
import { LevelGroup, LevelTile } from "./level-group";
import { OwnLevels } from "./own-levels";

export function MapPage({ game }: { game: Game }) {
  const loaded = useLoad(() => api.variants(game.id), []);
  const all = loaded.value?.variants ?? [];
  const solved = all.filter((info) => info.solved).length;
  const next = all.find((info) => !info.solved);
  usePageTitle(game.name);
  return (
    <div class="page mf-map">
      <div class="mf-map-title">
        <GameArch game={game} />
        <hgroup>
          <h1>{game.name}</h1>
          <p class="muted">{words.map.lead}</p>
        </hgroup>
        <div class="button-row">
          {next && (
            <LinkButton
              primary
              icon="play"
              label={(solved > 0 ? words.map.next : words.map.start)(levelText(next).name)}
              href={paths.play(game.id, next.id)}
            />
          )}
          <LinkButton icon="cup" label={text.leaderboard.standings} href={paths.standings(game.id)} />
          <CatalogueLink game={game.id} />
          <SolutionsLink game={game.id} />
          <LinkButton label={words.codes.heading} href={paths.levels(game.id, "codes")} />
          <LinkButton label={words.author.heading} href={paths.levels(game.id, "write")} />
        </div>
      </div>
      <Awaited loaded={loaded}>
        {() => (
          <>
            <label class="mf-progress">
              <progress value={solved} max={all.length} />
              {words.map.progress(solved, all.length)}
            </label>
            {chapters.map((chapter) => {
              const levels = all.filter(({ id }) => chapterOf(id) === chapter);
              return (
                <LevelGroup key={chapter.name} name={chapter.name} about={chapter.about} levels={levels}>
                  {levels.map((info) => (
                    <LevelTile key={info.id} info={info} place={all.indexOf(info) + 1} next={info === next} />
                  ))}
                </LevelGroup>
              );
            })}
            <OwnLevels />
          </>
        )}
      </Awaited>
    </div>
  );
}
