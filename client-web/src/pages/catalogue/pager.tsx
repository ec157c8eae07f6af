import { LinkButton } from "../../ui/controls/button";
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
      {cursor && <LinkButton label={words.firstPage} href={pathOf()} />}
      {next && <LinkButton label={words.nextPage} href={pathOf(next)} />}
    </div>
  );
}
