import type { Tournament } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { CardPage, Notice } from "../../ui/display/states";
import { address } from "../../ui/navigation/router";
import { useVisitState } from "../../ui/navigation/visit";
import { tournamentApi } from "./api";
import { tournamentPaths } from "./paths";
import { Playing, type PlayingProps } from "./playing";
import { Strip } from "./strip";
import { tournamentText } from "./text";

const words = tournamentText.uncounted;

export interface InTournamentProps extends Omit<PlayingProps, "entered"> {
  /** Those that are running and have this variant. */
  tournaments: Tournament[];
  onEntered(): void;
}

const counts = ({ format, me }: Tournament) => format === "best" && me?.state === "entered";

/** A member could take their match for a part of it. */
function misses({ group, manages, bots, format, assignment, me }: Tournament): boolean {
  if (!group || manages || bots) return false;
  return format === "best" ? !me || me.state === "left" : assignment;
}

interface QuestionProps {
  assignment: Tournament;
  onEntered(): void;
  onDecline(): void;
}

function Question({ assignment: { id, name, format }, onEntered, onDecline }: QuestionProps) {
  const { busy, reason, run } = useAction();
  const enter = () => run(() => tournamentApi.enter(id).then(onEntered));
  return (
    <CardPage title={name} kind="tournament-start">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p>{words.why[format]}</p>
      {reason && <Notice message={reason} />}
      {format === "best" ? (
        <Button primary icon="flag" label={words.enter} aria-busy={busy} onClick={enter} />
      ) : (
        <LinkButton primary label={tournamentText.own.back} href={tournamentPaths.one(id)} />
      )}
      <p class="muted">{tournamentText.entry.hostSees}</p>
      <Button label={words.decline} onClick={onDecline} />
    </CardPage>
  );
}

/** A solo match of a tournament's variant. It says whether the match counts, and asks before homework would be lost. */
export function InTournament({ tournaments, onEntered, ...props }: InTournamentProps) {
  const [declined, decline] = useVisitState("declined", address.value.searchParams.has("result"));
  const [first, ...others] = tournaments.filter(counts);
  const missed = tournaments.filter(misses);
  const assignment = missed.find((one) => one.assignment);
  if (assignment && !declined) {
    return (
      <Question key={assignment.id} assignment={assignment} onEntered={onEntered} onDecline={() => decline(true)} />
    );
  }
  if (first) return <Playing entered={[first, ...others]} {...props} />;
  const shown = assignment ?? missed[0];
  if (!shown) return <>{props.usual}</>;
  return (
    <div class="tournament-playing">
      <Strip id={shown.id} name={shown.name}>
        <p>{words.note}</p>
      </Strip>
      <div>{props.usual}</div>
    </div>
  );
}
