import type { CatalogueLevel } from "../../protocol/http";
import { cataloguePath } from "./paths";
import { catalogueText as words } from "./text";
import "./catalogue.css";

interface Props {
  level: CatalogueLevel;
}

export const LevelTitle = ({ level }: Props) => <bdi class="catalogue-title">{level.title}</bdi>;

export function LevelNote({ level: { note } }: Props) {
  return note ? (
    <p class="catalogue-note" dir="auto">
      {note}
    </p>
  ) : null;
}

/** The name leads to the author's other levels. */
export function LevelAuthor({ level: { game, author } }: Props) {
  if (!author) return <p class="catalogue-author muted">{words.nameless}</p>;
  return (
    <p class="catalogue-author">
      {words.by}{" "}
      <a href={cataloguePath(game, { author: author.id })}>
        <bdi>{author.name}</bdi>
      </a>
    </p>
  );
}

export function LevelCounts({ level: { solvers, tries, likes } }: Props) {
  return (
    <p class="catalogue-counts muted">
      <span>{words.solvers(solvers, tries)}</span> <span>{words.likes(likes)}</span>
    </p>
  );
}
