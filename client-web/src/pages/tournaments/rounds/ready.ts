import { useEffect } from "preact/hooks";
import { currentPlayer } from "../../../net/player";
import { socket } from "../../../net/socket";
import { useStore } from "../../../state/store";
import { useTabVisible } from "../../../ui/hooks/visible";
import { goTo } from "../../../ui/navigation/router";
import { tournamentPaths } from "../paths";

const retryMs = 3000;

/** The round that this tab has last shown. A player who walks out of it is not pulled back in. */
export const lastRound: { match?: string; player?: string } = {};

/**
 * While `on`, it asks for the player's next match, and opens that. Nobody would play one in a hidden tab.
 * `onRefused` hears that they are paused or out, or that the tournament is over.
 */
export function useReady(tournament: string, on: boolean, onRefused: () => void): void {
  const player = useStore(currentPlayer)?.id;
  const ready = useTabVisible() && on && player !== undefined;
  useEffect(() => {
    if (!ready) return;
    let timer: number | undefined;
    const ask = () =>
      socket.send({ type: "ready", tournament, after: lastRound.player === player ? lastRound.match : undefined });
    const stop = socket.listen({
      opened: ask,
      received(message) {
        if (message.type !== "round" || message.tournament !== tournament) return;
        if (message.match) return goTo(tournamentPaths.round(tournament, message.match), { replace: true });
        if (message.state === "waiting") return ask();
        onRefused();
        clearTimeout(timer);
        timer = setTimeout(ask, retryMs);
      },
    });
    return () => {
      clearTimeout(timer);
      stop();
      socket.send({ type: "unready" });
    };
  }, [tournament, ready, player]);
}
