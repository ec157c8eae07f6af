import { translated } from "../../text/language";

export const lobbyToolsText = translated("lobbyTools", {
  lock: "Lock the lobby",
  unlock: "Unlock the lobby",
  removeSomebody: "Remove a player",
  find: "Find a name",
  players: "Players",
  nobody: "There is nobody to remove.",
  more: (count: number) => `Type a name to find the other ${count}.`,
  remove: "Remove",
  removeNamed: (name: string) => `Remove ${name}`,
  confirm: (name: string) => `Remove ${name}? They cannot come back to this lobby or its rematches.`,
  hint: "A guest could come back from another browser. Lock the lobby to keep every newcomer out.",
});
