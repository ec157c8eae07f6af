import type { Game } from "../../../games/game";
import { useLoad } from "../../../net/load";
import { useMatch } from "../../../net/match-link";
import { paused } from "../../../state/paused";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { PlayerName } from "../../../ui/display/player-name";
import { Empty } from "../../../ui/display/states";
import { useTabVisible } from "../../../ui/hooks/visible";
import { MatchPicture } from "../../match/match-picture";
import { useHeld } from "../held";
import { tournamentText } from "../text";

/** The lead can change every second, which nobody could watch. */
const shortestShowMs = 5000;

function Idle({ title, still }: { title: string; still?: boolean }) {
  const { paused, pausedHint } = text.pause;
  return (
    <div class="tournament-screen-board">
      <Empty
        icon={still ? "pause" : "tv"}
        title={still ? paused : title}
        hint={still ? pausedHint : tournamentText.screen.idle}
      />
    </div>
  );
}

function Run({ game, id, title }: { game: Game; id: string; title: string }) {
  const [{ match }] = useMatch({ type: "watch", match: id });
  const view = useLoad(() => game.loadView(), []).value;
  if (!match || !view) return <Idle title={title} />;
  const [player] = match.players;
  return (
    <>
      <div class="tournament-screen-board">
        <MatchPicture match={match} small />
      </div>
      <div class="tournament-screen-runner">
        <p>
          <span class="muted">{title}</span>{" "}
          {match.players.length === 1 && player && <PlayerName player={player} picture />}
        </p>
        <dl>{match.players.length === 1 && <view.Gauges match={match} />}</dl>
      </div>
    </>
  );
}

/** It watches nothing while it is paused or hidden. */
export function BestRun({ game, match, title }: { game: Game; match?: string; title: string }) {
  const shown = useHeld(match, shortestShowMs);
  const still = useStore(paused);
  const watches = useTabVisible() && !still;
  return (
    <section class="tournament-screen-run" aria-label={title}>
      {shown && watches ? (
        <Run key={shown} game={game} id={shown} title={title} />
      ) : (
        <Idle title={title} still={still} />
      )}
    </section>
  );
}
