import { request } from "../../../net/api";
import { useAction } from "../../../ui/controls/action";
import { Icon } from "../../../ui/display/icon";
import { Notice } from "../../../ui/display/states";
import { roundsText } from "./text";

export function PauseRounds({ id, paused, onChange }: { id: string; paused: boolean; onChange(): void }) {
  const { busy, reason, run } = useAction();
  const toggle = () => run(() => request("PUT", `/tournaments/${id}/entrants/me`, { paused: !paused }).then(onChange));
  return (
    <>
      {reason && <Notice message={reason} />}
      <button type="button" class={paused ? "button primary" : "button"} aria-busy={busy} onClick={toggle}>
        <Icon name={paused ? "play" : "pause"} />
        {paused ? roundsText.goOn : roundsText.pause}
      </button>
    </>
  );
}
