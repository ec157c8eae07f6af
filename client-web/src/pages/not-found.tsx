import { text } from "../text";
import { EmptyPage } from "../ui/display/states";
import { paths } from "../ui/navigation/router";

export function NotFoundPage({ hint = text.notFound.hint }: { hint?: string }) {
  return (
    <EmptyPage wide icon="question" title={text.notFound.heading} hint={hint}>
      <a class="button primary" href={paths.home}>
        {text.notFound.home}
      </a>
    </EmptyPage>
  );
}
