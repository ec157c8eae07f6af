import { useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { Avatar } from "../../ui/display/avatar";
import { Notice } from "../../ui/display/states";

function LazyDialog({ onClose }: { onClose(): void }) {
  const { value, problem } = useLoad(() => import("./dialog"), []);
  if (value) return <value.LookDialog onClose={onClose} />;
  return problem ? <Notice message={text.problems[problem]} /> : null;
}

/** Shows the player's snake, and opens the choice of another. */
export function LookButton() {
  const player = useStore(currentPlayer);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Avatar player={player ?? { id: "", look: [0, 0] }} />
        {text.player.look}
      </Button>
      {open && <LazyDialog onClose={() => setOpen(false)} />}
    </>
  );
}
