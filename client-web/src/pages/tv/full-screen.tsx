// What any page for a projector needs of the browser.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/button";
import { useWindowEvent } from "../../ui/hooks/listen";
import { useTabVisible } from "../../ui/hooks/visible";
import { useKeys } from "../../ui/input/keys";
import { tvText } from "./text";

/** Keeps a projector from going dark. Browsers offer this only over https and on localhost. */
export function useAwakeScreen(): void {
  const wanted = useTabVisible();
  useEffect(() => {
    const lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}

export function FullScreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  const toggle = () =>
    (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  const label = full ? tvText.leaveFullScreen : tvText.fullScreen;
  useWindowEvent("fullscreenchange", () => setFull(Boolean(document.fullscreenElement)));
  useKeys({ KeyF: { press: toggle } });
  return <Button quiet icon="select" aria-label={label} aria-keyshortcuts="F" title={label} onClick={toggle} />;
}
