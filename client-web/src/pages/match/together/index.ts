// All that only a match of several seats needs. It loads on demand.
export { Contest } from "./contest";
export { FinalStandings } from "./final";
export { Lobby } from "./lobby";
