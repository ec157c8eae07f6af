import type { ComponentChildren, FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import type { Problem } from "../../net/api";
import { currentPlayer, invitationWanted } from "../../net/current-player";
import { site } from "../../state/site";
import { useStore } from "../../state/store";
import { PendingPage } from "../../ui/display/states";
import { useTabVisible } from "../../ui/hooks/visible";
import { address } from "../../ui/navigation/router";

address.subscribe(() => invitationWanted.set(false));

interface Props {
  AskForInvitation: FunctionComponent;
  /** Why it is not known yet who is logged in. */
  problem?: Problem;
  children: ComponentChildren;
}

/** Asks a stranger for an invitation in place of a page. The address stays, so that page opens once they are let in. */
export function AccessCheck({ AskForInvitation, problem, children }: Props) {
  const player = useStore(currentPlayer);
  const wanted = useStore(invitationWanted);
  const visible = useTabVisible();
  const keptOut = useRef(false);
  const forMembers = site.access === "members";
  // One who is let in from another tab goes on there, and this tab must not take their seat from behind it.
  keptOut.current = player === null ? forMembers || wanted : keptOut.current && !visible;
  if (keptOut.current) return <AskForInvitation />;
  return forMembers && !player ? <PendingPage problem={problem} /> : children;
}
