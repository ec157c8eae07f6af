import { Button } from "../../ui/controls/button";
import type { IconName } from "../../ui/display/icon";
import { puzzleText } from "./text";
import "./tool.css";

interface Props {
  icon: IconName;
  label: string;
  /** The cap of the key that does the same. */
  shortcut?: string;
  /** Only dims it, so that it keeps the focus and can still act on a frame that is on its way. */
  idle?: boolean;
  expanded?: boolean;
  iconOnly?: boolean;
  onPress(): void;
}

/** A button for a `.tool-row`. */
export function Tool({ icon, label, shortcut, idle, expanded, iconOnly, onPress }: Props) {
  return (
    <Button
      icon={icon}
      label={!iconOnly && label}
      title={shortcut ? puzzleText.withKey(label, shortcut) : label}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={idle}
      aria-expanded={expanded}
      onClick={onPress}
    />
  );
}
