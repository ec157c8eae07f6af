import { Store } from "../../state/store";

interface Tournament {
  path: string;
  /** Of the link to it. */
  label: string;
  /** How the player stands in it. */
  note: string;
  /** The variant that it has after this one. */
  next?: string;
  /** Another match would spend one of a few tries. */
  limited: boolean;
}

/** The tournament that the page's match counts for. A result then leads on within that. */
export const playedFor = new Store<Tournament | undefined>(undefined);
