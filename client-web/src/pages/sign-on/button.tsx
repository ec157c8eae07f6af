import { useLayoutEffect, useRef } from "preact/hooks";
import type { SignOnWish } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Notice } from "../../ui/display/states";

interface Props {
  label: string;
  wish: SignOnWish;
  /** It takes the place of the button that was pressed. */
  focused?: boolean;
}

/** Leaves this site for the provider's. */
export function SignOnButton({ label, wish, focused }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (focused && button.current?.focus()), []);
  const { busy, reason, run } = useAction();
  const signOn = async () => (await import("./api")).signOn(wish);
  return (
    <>
      <button ref={button} type="button" class="button primary" aria-busy={busy} onClick={() => run(signOn)}>
        {label}
      </button>
      {reason && <Notice message={reason} />}
    </>
  );
}
