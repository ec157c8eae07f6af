import type { ComponentChildren } from "preact";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { VariantInfo } from "../../protocol/http";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { Awaited } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import type { Game, Variant } from "../game";
import { summary } from "../measures";
import { puzzleText } from "./text";
import "./picker.css";

interface Props {
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  game: Game;
  /** Without this, all. */
  offers?(info: VariantInfo): boolean;
  describe(info: VariantInfo): Variant;
  /** A small picture of the variant's board. */
  picture(info: VariantInfo): ComponentChildren;
  /** A line under a variant's name. */
  detail(info: VariantInfo): string;
}

function Choice({ game, describe, picture, detail, info }: Props & { info: VariantInfo }) {
  const best = info.bests[game.measures[0].id];
  return (
    <li>
      <a class="card variant-choice" href={paths.play(game.id, info.id)}>
        {picture(info)}
        <strong>{describe(info).name}</strong>
        <span class="muted">{detail(info)}</span>
        {best && <span class="variant-best">{puzzleText.best(summary(game, best))}</span>}
      </a>
    </li>
  );
}

/** The page where a variant is chosen, for a game whose variants all fit on one. */
export function VariantPicker(props: Props) {
  const { game, describe, offers = () => true } = props;
  const loaded = useLoad(() => api.variants(game.id), []);
  usePageTitle(game.name);
  return (
    <div class="page">
      <div class="title-row">
        <hgroup>
          <h1>{game.name}</h1>
          <p class="muted">{game.tagline}</p>
        </hgroup>
        {props.tools}
        {game.hasStandings && (
          <LinkButton icon="cup" label={text.leaderboard.standings} href={paths.standings(game.id)} />
        )}
      </div>
      <Awaited loaded={loaded}>
        {({ variants }) =>
          [...new Set(variants.map((info) => describe(info).group))].map((group) => (
            <section key={group} class="stack variant-group">
              {group && <h2>{group}</h2>}
              <ul>
                {variants
                  .filter((info) => offers(info) && describe(info).group === group)
                  .map((info) => (
                    <Choice key={info.id} {...props} info={info} />
                  ))}
              </ul>
            </section>
          ))
        }
      </Awaited>
    </div>
  );
}
