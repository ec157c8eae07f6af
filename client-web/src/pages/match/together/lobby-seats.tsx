import type { LobbyMessage } from "../../../protocol/server";
import { text } from "../../../text";
import { PlayerName } from "../../../ui/display/player-name";
import { togetherText } from "./text";

const words = togetherText.lobby;

export const takenIn = ({ taken, players }: LobbyMessage): number => taken ?? players.length;

export function Seats({ lobby: { seats, players, host, away }, own }: { lobby: LobbyMessage; own: number | null }) {
  return (
    <ul class="lobby-seats" aria-label={words.seats}>
      {players.map((player, seat) => (
        <li key={seat} data-own={seat === own}>
          <PlayerName player={player} picture />
          {seat === own && <span class="tag">{togetherText.you}</span>}
          {seat === host && <span class="muted">{words.host}</span>}
          {away.includes(seat) && <span class="muted">{text.together.away}</span>}
        </li>
      ))}
      {Array.from({ length: seats - players.length }, (_, free) => (
        <li key={`free ${free}`} class="lobby-free muted">
          {words.free}
        </li>
      ))}
    </ul>
  );
}

/** The seats of a large lobby: as many as the server names, the newest first, so that each sees their own arrive. */
export function Crowd({ lobby, own }: { lobby: LobbyMessage; own: string | undefined }) {
  const named = [...lobby.players, ...(lobby.newest ?? [])].reverse();
  const shown = [...new Map(named.map((player) => [player.id, player])).values()];
  const others = takenIn(lobby) - shown.length;
  return (
    <ul class="lobby-crowd" aria-label={words.seats}>
      {shown.map((player) => (
        <li key={player.id} data-own={player.id === own}>
          <PlayerName player={player} brief picture />
        </li>
      ))}
      {others > 0 && <li class="muted">{words.others(others)}</li>}
    </ul>
  );
}
