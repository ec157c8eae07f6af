import { groupsText } from "./text";
import "../../ui/styles/setting.css";

export function ListedSetting({ listed, onChange }: { listed: boolean; onChange(listed: boolean): void }) {
  return (
    <label class="setting">
      <input type="checkbox" checked={listed} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {groupsText.members.listed}
      <span class="muted">{groupsText.members.listedHint}</span>
    </label>
  );
}
