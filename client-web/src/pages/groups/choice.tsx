import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { Select } from "../../ui/controls/select";
import { goTo } from "../../ui/navigation/router";
import { myGroups } from "./api";
import { groupsText } from "./text";

/** Narrows a leaderboard to one of the player's groups. One who is in none sees nothing of it. */
export function GroupChoice({ group, href }: { group?: string; href(group?: string): string }) {
  const player = useStore(currentPlayer);
  const groups = useLoad(async () => (player ? (await myGroups()).groups : []), [player?.id]).value ?? [];
  if (groups.length === 0 && !group) return null;
  return (
    <Select
      aria-label={groupsText.choose}
      options={[{ id: "", name: groupsText.everybody }, ...groups]}
      value={group ?? ""}
      onChange={(id) => goTo(href(id || undefined), { keepScroll: true })}
    />
  );
}
