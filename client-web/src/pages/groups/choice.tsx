import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { goTo } from "../../ui/navigation/router";
import { myGroups } from "./api";
import { groupsText } from "./text";

/** Narrows a leaderboard to one of the player's groups. One who is in none sees nothing of it. */
export function GroupChoice({ group, href }: { group?: string; href(group?: string): string }) {
  const player = useStore(currentPlayer);
  const groups = useLoad(async () => (player ? (await myGroups()).groups : []), [player?.id]).value ?? [];
  if (groups.length === 0 && !group) return null;
  return (
    <select
      class="input"
      aria-label={groupsText.choose}
      value={group ?? ""}
      onChange={({ currentTarget }) => goTo(href(currentTarget.value || undefined), { keepScroll: true })}
    >
      <option value="">{groupsText.everybody}</option>
      {groups.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
