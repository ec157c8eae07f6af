import { useState } from "preact/hooks";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { Button } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { GuestNameForm } from "./form";
import { guestNameText as words } from "./text";

/** Lets a guest choose a name after all, or another. It shows nothing to anybody else. */
export function GuestNameButton() {
  const player = useStore(currentPlayer);
  const [open, setOpen] = useState(false);
  if (!player?.guest) return null;
  return (
    <>
      <Button icon="person" label={words.change} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={words.heading} onClose={() => setOpen(false)}>
          <GuestNameForm guest={player} label={words.save} onNamed={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
