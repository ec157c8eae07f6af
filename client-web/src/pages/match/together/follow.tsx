import { useMemo } from "preact/hooks";
import type { Player } from "../../../protocol/common";
import { language } from "../../../text/language";
import { labelledName } from "../../../text/names";
import { togetherText } from "./text";

interface Props {
  players: Player[];
  follows?: number;
  onFollow(seat?: number): void;
}

/** Whom a spectator of a royale follows. People come first, by name, so that typing finds one among a thousand. */
export function FollowSelect({ players, follows, onFollow }: Props) {
  const options = useMemo(() => {
    const { compare } = new Intl.Collator(language, { numeric: true });
    return [...players.entries()]
      .sort(([, a], [, b]) => Number(a.house ?? 0) - Number(b.house ?? 0) || compare(a.name, b.name))
      .map(([seat, player]) => (
        <option key={seat} value={seat}>
          {labelledName(player)}
        </option>
      ));
  }, [players]);
  // Frames come ten times a second, and must not touch a list that is open.
  return useMemo(
    () => (
      <select
        class="input"
        aria-label={togetherText.follow}
        value={follows ?? ""}
        onChange={({ currentTarget: { value } }) => onFollow(value === "" ? undefined : Number(value))}
      >
        <option value="">{togetherText.wholeField}</option>
        {options}
      </select>
    ),
    [options, follows],
  );
}
