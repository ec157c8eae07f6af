import { Button } from "../../../ui/controls/button";
import type { IconName } from "../../../ui/display/icon";

/** Without `press` it does nothing, but keeps the focus. */
export function ToolButton({ icon, label, press }: { icon: IconName; label: string; press?(): void }) {
  return (
    <Button class="sokoban-tool" icon={icon} aria-label={label} title={label} aria-disabled={!press} onClick={press} />
  );
}
