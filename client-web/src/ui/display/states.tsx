import type { ComponentChildren } from "preact";
import { api, type Problem } from "../../net/api";
import { useLoad } from "../../net/load";
import { socket } from "../../net/socket";
import { siteName } from "../../state/site";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button, LinkButton } from "../controls/button";
import { usePageTitle } from "../navigation/router";
import { Arch } from "./arch";
import { Icon, type IconName } from "./icon";
import "./states.css";

export function Loading() {
  return (
    <p class="loading" role="status">
      <span class="loading-bulbs" />
      {text.loading}
    </p>
  );
}

interface EmptyProps {
  icon: IconName;
  title: string;
  hint: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, hint, children }: EmptyProps) {
  return (
    <div class="empty">
      <Arch>
        <Icon name={icon} />
      </Arch>
      <p class="empty-title">{title}</p>
      <p class="muted">{hint}</p>
      {children}
    </div>
  );
}

/** A page that is one such message. Its `heading` is for the tab and a screen reader. */
export function EmptyPage({ heading, wide, ...empty }: EmptyProps & { heading?: string; wide?: boolean }) {
  usePageTitle(heading ?? empty.title);
  return (
    <div class={wide ? "page" : "page narrow"}>
      <h1 class="visually-hidden">{heading ?? empty.title}</h1>
      <Empty {...empty} />
    </div>
  );
}

/** A page that is one narrow card. Its `title` is the tab's, and `kind` is a class for the card. */
export function CardPage({
  title,
  kind = "",
  children,
}: {
  title: string;
  kind?: string;
  children: ComponentChildren;
}) {
  usePageTitle(title);
  return (
    <div class="page narrow">
      <div class={`card stack ${kind}`}>{children}</div>
    </div>
  );
}

export function Notice({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <div class="notice" role="alert">
      <Icon name="alert" />
      <p>{message}</p>
      {children}
    </div>
  );
}

/** A server that has a public address serves no other, not even localhost. */
function WrongAddress() {
  const origin = useLoad(api.address, []).value?.public_url;
  if (!origin) return <Notice message={text.problems.foreign_origin} />;
  return (
    <Notice message={text.trouble.elsewhere}>
      <LinkButton
        label={text.trouble.open(new URL(origin).host)}
        href={origin + location.pathname + location.search + location.hash}
      />
    </Notice>
  );
}

/** Says why the page has no socket, while the server turns it away. */
export function TurnedAway() {
  const refusal = useStore(socket.refusal);
  if (!refusal) return null;
  if (refusal === "foreign_origin") return <WrongAddress />;
  return <Notice message={refusal === "full" ? text.trouble.full : text.problems[refusal]} />;
}

/** Says why something could not be loaded. An unreachable server needs no button, as it is tried again anyway. */
export function Failure({ problem }: { problem: Problem }) {
  if (problem === "unreachable") return <Notice message={`${text.problems.unreachable} ${text.retrying}`} />;
  if (problem === "foreign_origin") return <WrongAddress />;
  if (problem === "replay_expired") return <Notice message={text.problems[problem]} />;
  return (
    <Notice message={text.problems[problem] ?? text.problems.internal}>
      <Button label={text.tryAgain} onClick={() => location.reload()} />
    </Notice>
  );
}

/** A page with nothing to show but the notice that says why. */
export function FailedPage({ offline, children }: { offline: boolean; children: ComponentChildren }) {
  const title = offline ? text.trouble.offline : text.trouble.failed;
  usePageTitle(title);
  return (
    <div class="page narrow">
      <div class="empty">
        <Arch>
          <Icon name={offline ? "bolt" : "alert"} />
        </Arch>
        <h1 class="empty-title">{title}</h1>
      </div>
      {children}
    </div>
  );
}

/** Stands in for a whole page that is not there yet, or that could not be loaded. */
export function PendingPage({ problem }: { problem?: Problem }) {
  if (problem) {
    return (
      <FailedPage offline={problem === "unreachable"}>
        <Failure problem={problem} />
      </FailedPage>
    );
  }
  return (
    <div class="page narrow">
      <h1 class="visually-hidden">{siteName}</h1>
      <Loading />
    </div>
  );
}

interface AwaitedProps<Value> {
  loaded: { value?: Value; problem?: Problem };
  children(value: Value): ComponentChildren;
}

/** Shows a value once it is there, and keeps it beneath the notice if loading it again fails. */
export function Awaited<Value>({ loaded: { value, problem }, children }: AwaitedProps<Value>) {
  return (
    <>
      {problem && <Failure problem={problem} />}
      {value !== undefined ? children(value) : !problem && <Loading />}
    </>
  );
}
