import { arrowKeys, bindDirections, useKeys } from "../../ui/keys";

const playingKeys = { Space: {}, ...bindDirections(arrowKeys, () => {}) };

/** Keys that a player's hands are still on when play stops. They must not scroll the page or fire a button. */
export const usePlayingKeys = (seated: boolean): void => useKeys(seated ? playingKeys : {});
