import type { ComponentChildren } from "preact";
import type { VariantInfo } from "../../../protocol/http";
import { Icon } from "../../../ui/icon";
import { paths } from "../../../ui/router";
import { manufactoria } from "..";
import { levelText, setupOf } from "../levels";
import { words } from "../text";

interface StationProps {
  info: VariantInfo;
  place?: number;
  next?: boolean;
  children?: ComponentChildren;
}

export function Station({ info, place, next, children }: StationProps) {
  const setup = setupOf(info);
  const { name, about } = levelText(setup);
  const [parts, time] = [info.bests.parts?.parts, info.bests.time?.time];
  return (
    <li>
      <a href={paths.play(manufactoria.id, info.id)} data-solved={info.solved} aria-current={next && "step"}>
        <span class="mf-place">
          {info.solved ? <Icon name="tick" /> : (place ?? <Icon name="play" />)}
          {info.solved && <span class="visually-hidden">{words.map.solved}</span>}
        </span>
        <span class="mf-station">
          <bdi>{name}</bdi>
          <span class="muted">{about}</span>
          {parts !== undefined && time !== undefined && <strong>{words.map.bests(parts, time)}</strong>}
          {setup.number && <small class="muted">{words.map.original(setup.number)}</small>}
        </span>
      </a>
      {children}
    </li>
  );
}

interface LineProps {
  name: string;
  about: string;
  levels: { solved: boolean | number }[];
  children: ComponentChildren;
}

/** A group of levels on the map, with how many of them are solved. */
export function Line({ name, about, levels, children }: LineProps) {
  if (levels.length === 0) return null;
  return (
    <section class="mf-line" aria-label={name}>
      <hgroup>
        <h2>{name}</h2>
        <p class="muted">{about}</p>
        <p>{words.map.progress(levels.filter(({ solved }) => solved).length, levels.length)}</p>
      </hgroup>
      <ol>{children}</ol>
    </section>
  );
}
