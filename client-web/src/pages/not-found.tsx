import { text } from "../text";
import { Empty } from "../ui/display/states";
import { paths, usePageTitle } from "../ui/navigation/router";

export function NotFoundPage({ hint = text.notFound.hint }: { hint?: string }) {
  usePageTitle(text.notFound.heading);
  return (
    <div class="page">
      <h1 class="visually-hidden">{text.notFound.heading}</h1>
      <Empty icon="question" title={text.notFound.heading} hint={hint}>
        <a class="button primary" href={paths.home}>
          {text.notFound.home}
        </a>
      </Empty>
    </div>
  );
}
