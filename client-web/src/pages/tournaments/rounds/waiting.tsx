import { useLoad } from "../../../net/load";
import type { OwnEntry } from "../../../protocol/http";
import { LinkButton } from "../../../ui/controls/button";
import { loadTogether } from "../../match/page";
import type { Live } from "../live";
import { tournamentPaths } from "../paths";
import { PauseRounds } from "./pause";
import { useReady } from "./ready";
import { roundsText as words } from "./text";

/** An entrant's part on the tournament's page, between their matches. */
export function Waiting({ live, own, onChange }: { live: Live; own: OwnEntry; onChange(): void }) {
  const { id, phase } = live.tournament;
  const { paused = false, match } = own;
  const over = phase === "over";
  // The view loads first, so that no countdown runs unseen.
  const loaded = useLoad(async () => over || Promise.all([live.game.loadView(), loadTogether()]), [over]).value;
  useReady(id, loaded !== undefined && !paused && (!over || match !== undefined), onChange);
  if (over && !match) return null;

  const wait = phase === "upcoming" ? words.before : words.waiting;
  return (
    <>
      <p class="tournament-waiting" role="status">
        {match ? words.inMatch : paused ? words.paused : wait}
      </p>
      {match && <LinkButton primary label={words.toMatch} href={tournamentPaths.round(id, match)} />}
      {!over && <PauseRounds id={id} paused={paused} onChange={onChange} />}
      <p class="muted">{words.scoring}</p>
    </>
  );
}
