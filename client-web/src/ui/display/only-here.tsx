import { text } from "../../text";
import "./only-here.css";

/** The warning for an address that no other device can open. Its flag stays on one line, and can be copied. */
export function OnlyHere() {
  const [before, after] = text.invite.onlyHere.split(/--host\s0\.0\.0\.0/);
  return (
    <small class="only-here muted">
      {before}
      {after !== undefined && <code>--host 0.0.0.0</code>}
      {after}
    </small>
  );
}
