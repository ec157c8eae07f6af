import { Checkbox } from "../../ui/controls/field";
import { groupsText } from "./text";

export function ListedSetting({ listed, onChange }: { listed: boolean; onChange(listed: boolean): void }) {
  return (
    <Checkbox
      label={groupsText.members.listed}
      hint={groupsText.members.listedHint}
      checked={listed}
      onChange={onChange}
    />
  );
}
