import type { ComponentChildren } from "preact";
import type { Problem } from "../net/api";
import { text } from "../text";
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

export function Notice({ message, children }: { message: string; children?: ComponentChildren }) {
  return (
    <div class="notice" role="alert">
      <Icon name="alert" />
      <p>{message}</p>
      {children}
    </div>
  );
}

/** Says why something could not be loaded. An unreachable server needs no button, as it is tried again anyway. */
export function Failure({ problem }: { problem: Problem }) {
  if (problem === "unreachable") return <Notice message={`${text.problems.unreachable} ${text.retrying}`} />;
  if (problem === "replay_expired") return <Notice message={text.problems[problem]} />;
  return (
    <Notice message={text.problems[problem] ?? text.problems.internal}>
      <button type="button" class="button" onClick={() => location.reload()}>
        {text.tryAgain}
      </button>
    </Notice>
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
