import type { FunctionComponent } from "preact";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { CatalogueLevel } from "../../protocol/http";
import { Icon } from "../../ui/display/icon";
import { LevelAuthor, LevelCounts, LevelNote, LevelTitle } from "./parts";
import { levelPath } from "./paths";
import { catalogueText as words } from "./text";

/** A game's small picture of a level. */
export type Thumbnail<Setup> = FunctionComponent<{ setup: Setup }>;

/** How a game shows its levels. */
export interface CardParts<Setup> {
  Picture: Thumbnail<Setup>;
  /** For a game with several kinds of level. */
  kindOf?(setup: Setup): string;
}

export function LevelCard<Setup>({ level, Picture, kindOf }: { level: CatalogueLevel } & CardParts<Setup>) {
  const setup = useLoad(async () => level.setup ?? (await api.variant(level.game, level.variant)).setup, []).value;
  return (
    <li class="catalogue-card">
      <a href={levelPath(level)}>
        <span class="catalogue-picture" aria-hidden="true">
          {setup && <Picture setup={setup as Setup} />}
        </span>
        <LevelTitle level={level} />
        {level.solved && (
          <span class="catalogue-solved" role="img" aria-label={words.solved}>
            <Icon name="tick" />
          </span>
        )}
      </a>
      <LevelAuthor level={level} />
      {setup && kindOf && <p class="muted">{kindOf(setup as Setup)}</p>}
      <LevelNote level={level} />
      <LevelCounts level={level} />
    </li>
  );
}
