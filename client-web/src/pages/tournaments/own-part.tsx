import { apiRoot } from "../../net/api";
import type { OwnEntry, TournamentCell } from "../../protocol/http";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Icon } from "../../ui/display/icon";
import { Notice } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { CodeForm } from "../together/code-form";
import { tournamentApi } from "./api";
import { describeMeasures, describeState, triesLeft } from "./figures";
import { lastPressed } from "./last-pressed";
import type { Live } from "./live";
import { useVariantName } from "./names";
import { Waiting } from "./rounds/waiting";
import { tournamentText } from "./text";

const words = tournamentText.entry;

function Variant({ live, variant, cell }: { live: Live; variant: string; cell: TournamentCell }) {
  const { game, tournament } = live;
  const name = useVariantName(game, variant);
  const left = triesLeft(tournament, cell);
  const running = tournament.phase === "running";
  const action = cell.running ? tournamentText.own.goOn : tournamentText.own.play;
  const solved = cell.state === "solved";
  const notes = [solved ? describeMeasures(game, tournament, cell.measures) : describeState(cell)];
  if (running && left !== undefined) notes.push(tournamentText.own.left(left));
  return (
    <li data-state={cell.state}>
      <p>
        <strong>
          {solved && <Icon name="tick" />}
          <bdi>{name}</bdi>
        </strong>
        <span class="muted">{notes.join(" · ")}</span>
      </p>
      {running && (left !== 0 || cell.running) && (
        <LinkButton
          primary={!solved || tournament.variants.length === 1}
          icon="play"
          label={action}
          href={paths.play(game.id, variant)}
          aria-label={tournamentText.own.playThis(action, name)}
          onClick={() => lastPressed.set({ tournament: tournament.id, variant })}
        />
      )}
    </li>
  );
}

function Entered({ live, own, onChange }: { live: Live; own: OwnEntry; onChange(): void }) {
  const { id, phase, format, variants } = live.tournament;
  const { reason, run } = useAction();
  const leave = () => run(() => tournamentApi.remove(id, "me").then(onChange));
  return (
    <>
      {format === "rounds" && <Waiting live={live} own={own} onChange={onChange} />}
      {format === "best" && phase === "upcoming" && <p class="tournament-waiting">{words.waiting}</p>}
      {format === "best" && phase !== "upcoming" && (
        <ul class="tournament-variants" aria-label={tournamentText.own.heading}>
          {own.cells.map((cell, index) => (
            <Variant key={variants[index]} live={live} variant={variants[index] ?? ""} cell={cell} />
          ))}
        </ul>
      )}
      {reason && <Notice message={reason} />}
      {phase !== "over" && (
        <div class="tournament-leave">
          <p class="muted">{words.hostSees}</p>
          <ConfirmButton icon="flag" label={words.leave} question={words.confirmLeave} onConfirm={leave} />
        </div>
      )}
    </>
  );
}

function BotEntry({ id, code }: { id: string; code?: string }) {
  const url = `${location.origin}${apiRoot}/tournaments/${id}/entrants`;
  return (
    <>
      <p>{words.forBots}</p>
      <code class="tournament-command">{`curl ${url} -H "Authorization: Bearer $token" -d '${JSON.stringify({ code })}'`}</code>
      <p class="muted">{words.hostSees}</p>
    </>
  );
}

interface Props {
  live: Live;
  code?: string;
  entering: { busy: boolean; reason?: string };
  onEnter(): void;
  onChange(): void;
}

/** The visitor's own part in a tournament: the way in, and then what they can play and have done. */
export function OwnPart({ live, code, entering, onEnter, onChange }: Props) {
  const { phase, me, manages } = live.tournament;
  if (live.own) return <Entered live={live} own={live.own} onChange={onChange} />;
  if (me?.state === "removed") return <Notice message={words.removed} />;
  if (phase === "over") return null;
  if (me?.state === "marking") return <p class="muted">{words.marking}</p>;
  if (!(code || live.tournament.code || me)) {
    return (
      <>
        <p>{words.needsCode}</p>
        <CodeForm />
      </>
    );
  }
  if (live.tournament.bots) return <BotEntry id={live.tournament.id} code={live.tournament.code ?? code} />;
  return (
    <div class="tournament-enter">
      {entering.reason && <Notice message={entering.reason} />}
      <Button
        primary={!manages}
        icon="flag"
        label={me ? words.comeBack : words.enter}
        aria-busy={entering.busy}
        aria-describedby="tournament-terms"
        onClick={onEnter}
      />
      <p id="tournament-terms" class="muted">
        {!manages ? words.hostSees : live.game.spoilers ? words.hostPlaysBlind : words.hostPlays}
      </p>
    </div>
  );
}
