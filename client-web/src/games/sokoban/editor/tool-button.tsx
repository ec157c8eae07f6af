import { Icon, type IconName } from "../../../ui/display/icon";

/** Without `press` it does nothing, but keeps the focus. */
export function ToolButton({ icon, label, press }: { icon: IconName; label: string; press?(): void }) {
  return (
    <button
      type="button"
      class="button sokoban-tool"
      aria-label={label}
      title={label}
      aria-disabled={!press}
      onClick={press}
    >
      <Icon name={icon} />
    </button>
  );
}
