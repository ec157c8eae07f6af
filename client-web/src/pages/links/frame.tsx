import type { ComponentChildren } from "preact";
import type { Loaded } from "../../net/load";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { CardPage, Empty, PendingPage } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { linksText } from "./text";

interface Props<Value> {
  title: string;
  /** Of the request that checks the link. */
  checked: Loaded<Value>;
  whenExpired: string;
  children(value: Value): ComponentChildren;
}

/** The page of a one-time link. Opening it uses nothing up. */
export function LinkFrame<Value>({ title, checked: { value, problem }, whenExpired, children }: Props<Value>) {
  if (value !== undefined) return <CardPage title={title}>{children(value)}</CardPage>;
  if (problem !== "link_expired") return <PendingPage problem={problem} />;
  return (
    <CardPage title={linksText.expired}>
      <h1 class="visually-hidden">{title}</h1>
      <Empty icon="key" title={linksText.expired} hint={whenExpired}>
        <LinkButton primary label={text.notFound.home} href={paths.home} />
      </Empty>
    </CardPage>
  );
}
