import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { VariantInfo } from "../../../protocol/http";
import { GameArch } from "../../../ui/arch";
import { Icon } from "../../../ui/icon";
import { paths, usePageTitle } from "../../../ui/router";
import { Awaited } from "../../../ui/states";
import { manufactoria } from "..";
import { chapterOf, levelText, ownLevels, setupOf } from "../levels";
import { words } from "../text";
import { chapters } from "../text/levels";

const { id: game } = manufactoria;

function Station({ info, place, next }: { info: VariantInfo; place?: number; next: boolean }) {
  const setup = setupOf(info);
  const { name, about } = levelText(setup);
  const [parts, time] = [info.bests.parts?.parts, info.bests.time?.time];
  return (
    <li>
      <a href={paths.play(game, info.id)} data-solved={info.solved} aria-current={next && "step"}>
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
    </li>
  );
}

interface LineProps {
  name: string;
  about: string;
  levels: VariantInfo[];
  /** The built-in levels, in order. */
  all: VariantInfo[];
  next?: VariantInfo;
}

function Line({ name, about, levels, all, next }: LineProps) {
  if (levels.length === 0) return null;
  return (
    <section class="mf-line" aria-label={name}>
      <hgroup>
        <h2>{name}</h2>
        <p class="muted">{about}</p>
        <p>{words.map.progress(levels.filter(({ solved }) => solved).length, levels.length)}</p>
      </hgroup>
      <ol>
        {levels.map((info) => (
          <Station key={info.id} info={info} place={all.indexOf(info) + 1 || undefined} next={info === next} />
        ))}
      </ol>
    </section>
  );
}

async function loadOwnLevels(): Promise<VariantInfo[]> {
  const answers = await Promise.allSettled(ownLevels().map((id) => api.variant(game, id)));
  return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

export function MapPage() {
  const loaded = useLoad(() => api.variants(game), []);
  const own = useLoad(loadOwnLevels, []).value ?? [];
  const all = loaded.value?.variants ?? [];
  const solved = all.filter((info) => info.solved).length;
  const next = all.find((info) => !info.solved);
  usePageTitle(manufactoria.name);
  return (
    <div class="page mf-map">
      <div class="mf-map-title">
        <GameArch game={manufactoria} />
        <hgroup>
          <h1>{manufactoria.name}</h1>
          <p class="muted">{words.map.lead}</p>
        </hgroup>
        <div class="button-row">
          {next && (
            <a class="button primary" href={paths.play(game, next.id)}>
              <Icon name="play" />
              {(solved > 0 ? words.map.next : words.map.start)(levelText(next).name)}
            </a>
          )}
          <a class="button" href={paths.levels(game, "codes")}>
            {words.codes.heading}
          </a>
          <a class="button" href={paths.levels(game, "write")}>
            {words.author.heading}
          </a>
        </div>
      </div>
      <Awaited loaded={loaded}>
        {() => (
          <>
            <label class="mf-progress">
              <progress value={solved} max={all.length} />
              {words.map.progress(solved, all.length)}
            </label>
            {chapters.map((chapter) => (
              <Line
                key={chapter.name}
                name={chapter.name}
                about={chapter.about}
                levels={all.filter(({ id }) => chapterOf(id) === chapter)}
                all={all}
                next={next}
              />
            ))}
            <Line name={words.map.own} about={words.map.ownAbout} levels={own} all={all} />
          </>
        )}
      </Awaited>
    </div>
  );
}
