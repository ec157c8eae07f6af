import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isSwitchedOff } from "../../games/keys";
import { arrowButtonsOn, letterKeysOn, reactionsOn, soundOn } from "../../games/settings";
import { playSound } from "../../sound/speaker";
import { useStore } from "../../state/store";
import type { StoredValue } from "../../state/stored-value";
import { text } from "../../text";
import { Button, LinkButton } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { Checkbox } from "../../ui/controls/field";
import { useWindowEvent } from "../../ui/hooks/listen";
import { isInFieldOrDialog } from "../../ui/input/keys";
import { paths } from "../../ui/navigation/router";
import { matchText } from "./text";
import "./tools.css";

function Setting({ stored, label, hint }: { stored: StoredValue<boolean>; label: string; hint?: string }) {
  const on = useStore(stored);
  return <Checkbox label={<strong>{label}</strong>} hint={hint} checked={on} onChange={() => stored.save(!on)} />;
}

function SoundSwitch() {
  const on = useStore(soundOn);
  function toggle(): void {
    soundOn.save(!on);
    playSound("gain");
  }
  const { sound } = matchText;
  return (
    <Button quiet title={sound} aria-label={sound} aria-pressed={on} onClick={toggle}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9.5h3.5L11 5v14l-4.5-4.5H3z" />
        <path d={on ? "M15 9.5a3.5 3.5 0 0 1 0 5m3-8.5a8 8 0 0 1 0 12" : "m16 9.5 5 5m0-5-5 5"} />
      </svg>
    </Button>
  );
}

interface Props {
  /** Of the help. */
  title: string;
  /** Nothing is played here, so there is no sound and nothing to steer. */
  watching?: boolean;
  onHelp?(): void;
  /** What the help says, above the settings. */
  children: ComponentChildren;
}

/** The sound switch and the help, which the question mark also opens. */
export function MatchTools({ title, watching, onHelp, children }: Props) {
  const [shown, show] = useState(false);
  const label = watching ? matchText.keys : matchText.howToPlay;
  function open(): void {
    onHelp?.();
    show(true);
  }
  useWindowEvent("keydown", (event) => {
    if (event.key !== "?" || event.repeat || isSwitchedOff(event)) return;
    if (isInFieldOrDialog(event)) return;
    event.preventDefault();
    open();
  });

  return (
    <div class="match-tools">
      <LinkButton quiet class="match-exit" icon="left" href={paths.home} aria-label={text.notFound.home} />
      {!watching && <SoundSwitch />}
      <Button quiet icon="question" title={label} aria-label={label} aria-keyshortcuts="?" onClick={open} />
      {shown && (
        <Dialog kind="help-sheet" title={title} onClose={() => show(false)}>
          {children}
          <fieldset aria-label={matchText.settings}>
            {!watching && <Setting stored={soundOn} label={matchText.sound} />}
            {!watching && (
              <Setting stored={arrowButtonsOn} label={matchText.arrowButtons} hint={matchText.arrowButtonsHint} />
            )}
            {!watching && <Setting stored={reactionsOn} label={matchText.reactions} />}
            <Setting stored={letterKeysOn} label={matchText.letterKeys} hint={matchText.letterKeysHint} />
          </fieldset>
        </Dialog>
      )}
    </div>
  );
}
