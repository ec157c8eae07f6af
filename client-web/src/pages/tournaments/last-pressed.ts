import { Store } from "../../state/store";

/** The Play button that has just been pressed. That press starts a try, which merely opening its address must not. */
export const lastPressed = new Store<{ tournament: string; variant: string } | undefined>(undefined);
