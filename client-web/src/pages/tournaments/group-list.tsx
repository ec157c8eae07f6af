import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { Rows, useTournaments } from "./list";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";

/** A card for a group's page. */
export function GroupTournaments({ group, owner }: { group: string; owner: boolean }) {
  const current = useTournaments({ group });
  const past = useTournaments({ group, phase: "over" });
  return (
    <section class="card stack" aria-label={text.together.tournaments}>
      <div class="title-row">
        <h2>{text.together.tournaments}</h2>
        {owner && <LinkButton primary icon="plus" label={tournamentText.make} href={tournamentPaths.make(group)} />}
      </div>
      <Rows list={current} whenNone={tournamentText.list.noneInGroup} />
      {Boolean(past.value?.tournaments.length) && (
        <>
          <h3>{tournamentText.list.past}</h3>
          <Rows list={past} />
        </>
      )}
    </section>
  );
}
