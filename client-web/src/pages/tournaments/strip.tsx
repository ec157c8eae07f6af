import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/display/icon";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";
import "./playing.css";

interface Props {
  id: string;
  name: string;
  over?: boolean;
  children: ComponentChildren;
}

/** The line above a match, which leads back to its tournament. */
export function Strip({ id, name, over, children }: Props) {
  return (
    <section class="tournament-strip" aria-label={tournamentText.own.back} data-over={over}>
      <a href={tournamentPaths.one(id)}>
        <Icon name="left" />
        <bdi>{name}</bdi>
      </a>
      {children}
    </section>
  );
}
