import { catalogueText as words } from "./text";

interface Props {
  /** Of this page, unless it is the first. */
  cursor?: string;
  next: string | null;
  pathOf(cursor?: string): string;
}

export function Pager({ cursor, next, pathOf }: Props) {
  if (!cursor && !next) return null;
  return (
    <div class="button-row">
      {cursor && (
        <a class="button" href={pathOf()}>
          {words.firstPage}
        </a>
      )}
      {next && (
        <a class="button" href={pathOf(next)}>
          {words.nextPage}
        </a>
      )}
    </div>
  );
}
