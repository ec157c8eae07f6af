import type { ComponentChildren } from "preact";
import type { Loaded } from "../../net/load";
import { text } from "../../text";
import { Empty, PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { linksText } from "./text";

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  usePageTitle(title);
  return (
    <div class="page narrow">
      <div class="card stack">{children}</div>
    </div>
  );
}

interface Props<Value> {
  title: string;
  /** Of the request that checks the link. */
  checked: Loaded<Value>;
  whenExpired: string;
  children(value: Value): ComponentChildren;
}

/** The page of a one-time link. Opening it uses nothing up. */
export function LinkFrame<Value>({ title, checked: { value, problem }, whenExpired, children }: Props<Value>) {
  if (value !== undefined) return <Card title={title}>{children(value)}</Card>;
  if (problem !== "link_expired") return <PendingPage problem={problem} />;
  return (
    <Card title={linksText.expired}>
      <h1 class="visually-hidden">{title}</h1>
      <Empty icon="key" title={linksText.expired} hint={whenExpired}>
        <a class="button primary" href={paths.home}>
          {text.notFound.home}
        </a>
      </Empty>
    </Card>
  );
}
