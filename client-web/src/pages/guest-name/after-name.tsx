import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import { currentPlayer, ensurePlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import { recall, remember } from "../../state/browser-storage";
import { playerKey } from "../../state/player-storage";
import { useStore } from "../../state/store";
import { isNamedGuest } from "../../text/names";
import { Button } from "../../ui/controls/button";
import { CardPage, PendingPage } from "../../ui/display/states";
import { GuestNameForm } from "./form";
import { guestNameText as words } from "./text";

const skippedKey = ({ id }: Player) => playerKey(id, "skippedName");
const isToBeAsked = (player: Player) => player.guest && !isNamedGuest(player) && !recall(skippedKey(player));

function Question({ guest, onAnswered }: { guest: Player; onAnswered(): void }) {
  function skip(): void {
    remember(skippedKey(guest), true);
    onAnswered();
  }
  return (
    <CardPage title={words.heading}>
      <h1>{words.heading}</h1>
      <GuestNameForm guest={guest} label={words.go} onNamed={onAnswered}>
        <Button label={words.skip} onClick={skip} />
      </GuestNameForm>
    </CardPage>
  );
}

/** Makes a visitor a guest, and keeps its children back until a guest has chosen a name or, once for all, skipped that. */
export function AfterGuestName({ children }: { children: ComponentChildren }) {
  const player = useStore(currentPlayer);
  const [answered, setAnswered] = useState(false);
  const { problem } = useLoad(async () => player ?? ensurePlayer(), []);
  // What has been let through stays, whoever logs in or out meanwhile.
  const passed = useRef(false);
  passed.current ||= answered || (!!player && !isToBeAsked(player));
  if (passed.current) return <>{children}</>;
  if (!player) return <PendingPage problem={problem} />;
  return <Question guest={player} onAnswered={() => setAnswered(true)} />;
}
