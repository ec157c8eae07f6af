import { text } from "../text";
import { LinkButton } from "../ui/controls/button";
import { EmptyPage } from "../ui/display/states";
import { paths } from "../ui/navigation/router";

export function NotFoundPage({ hint = text.notFound.hint }: { hint?: string }) {
  return (
    <EmptyPage wide icon="question" title={text.notFound.heading} hint={hint}>
      <LinkButton primary label={text.notFound.home} href={paths.home} />
    </EmptyPage>
  );
}
