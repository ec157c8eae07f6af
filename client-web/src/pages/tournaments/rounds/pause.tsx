import { request } from "../../../net/api";
import { useAction } from "../../../ui/controls/action";
import { Button } from "../../../ui/controls/button";
import { Notice } from "../../../ui/display/states";
import { roundsText } from "./text";

export function PauseRounds({ id, paused, onChange }: { id: string; paused: boolean; onChange(): void }) {
  const { busy, reason, run } = useAction();
  const toggle = () => run(() => request("PUT", `/tournaments/${id}/entrants/me`, { paused: !paused }).then(onChange));
  return (
    <>
      {reason && <Notice message={reason} />}
      <Button
        primary={paused}
        icon={paused ? "play" : "pause"}
        label={paused ? roundsText.goOn : roundsText.pause}
        aria-busy={busy}
        onClick={toggle}
      />
    </>
  );
}
