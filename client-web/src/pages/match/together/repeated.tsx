import { request } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { currentPlayer } from "../../../net/player";
import type { Player } from "../../../protocol/common";
import type { RepeatedBody } from "../../../protocol/http";
import { useStore } from "../../../state/store";
import { togetherText } from "./text";

/** Names those of the players against whom one has had all of today's rated matches of the game. */
export function RepeatedWarning({ game, players }: { game: string; players: Player[] }) {
  const me = useStore(currentPlayer);
  const accounts = players.filter(({ guest, house }) => !guest && !house);
  const rated = accounts.length > 1 && accounts.some(({ id }) => id === me?.id);
  const load = async () => (rated ? (await request<RepeatedBody>("GET", `/ratings/${game}/repeated`)).opponents : []);
  const { value: opponents } = useLoad(load, [game, rated, me?.id]);
  const repeated = rated ? accounts.filter(({ id }) => opponents?.includes(id)) : [];
  if (repeated.length === 0) return null;
  return (
    <p class="muted" role="alert">
      {togetherText.repeated(repeated)}
    </p>
  );
}
