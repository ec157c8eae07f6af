import type { ComponentChildren } from "preact";
import { levelPageText } from "../../../pages/level/text";
import type { VariantInfo } from "../../../protocol/http";
import { Icon } from "../../../ui/display/icon";
import { paths } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { levelText, setupOf } from "../levels";
import { words } from "../text";

interface LevelTileProps {
  info: VariantInfo;
  place?: number;
  next?: boolean;
  children?: ComponentChildren;
}

export function LevelTile({ info, place, next, children }: LevelTileProps) {
  const setup = setupOf(info);
  const { name, about } = levelText(setup);
  const [parts, time] = [info.bests.parts?.parts, info.bests.time?.time];
  return (
    <li>
      <a href={paths.play(gameId, info.id)} data-solved={info.solved} aria-current={next && "step"}>
        <span class="mf-place">
          {info.solved ? <Icon name="tick" /> : (place ?? <Icon name="play" />)}
          {info.solved && <span class="visually-hidden">{words.map.solved}</span>}
        </span>
        <span class="mf-level-mark">
          <bdi>{name}</bdi>
          <span class="muted">{about}</span>
          {parts !== undefined && time !== undefined && <strong>{words.map.bests(parts, time)}</strong>}
          {setup.number && <small class="muted">{words.map.original(setup.number)}</small>}
        </span>
      </a>
      <a
        class="mf-level-page"
        href={paths.level(gameId, info.id)}
        aria-label={levelPageText.linkOf(name)}
        title={levelPageText.link}
      >
        <Icon name="cup" />
      </a>
      {children}
    </li>
  );
}

interface LevelGroupProps {
  name: string;
  about: string;
  levels: { solved: boolean | number }[];
  children: ComponentChildren;
}

/** A group of levels on the map, with how many of them are solved. */
export function LevelGroup({ name, about, levels, children }: LevelGroupProps) {
  if (levels.length === 0) return null;
  return (
    <section class="mf-level-group" aria-label={name}>
      <hgroup>
        <h2>{name}</h2>
        <p class="muted">{about}</p>
        <p>{words.map.progress(levels.filter(({ solved }) => solved).length, levels.length)}</p>
      </hgroup>
      <ol>{children}</ol>
    </section>
  );
}
