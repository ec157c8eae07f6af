import { ConfirmButton } from "../../ui/confirm-button";
import type { Seat } from "../game";
import { puzzleText } from "./text";

/** The way to stop in a match that cannot be started over. */
export function GiveUp({ seat }: { seat: Pick<Seat<never>, "resign"> }) {
  return (
    <ConfirmButton icon="flag" label={puzzleText.giveUp} question={puzzleText.confirmGiveUp} onConfirm={seat.resign} />
  );
}
