import { useMemo, useState } from "preact/hooks";
import { findGame, games } from "../../../games/registry";
import { useLoad } from "../../../net/load";
import { currentPlayer } from "../../../net/player";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { LinkButton, SubmitButton } from "../../../ui/controls/button";
import { Checkbox, Field } from "../../../ui/controls/field";
import { optionsOf, SelectField } from "../../../ui/controls/select";
import { submitted } from "../../../ui/controls/submit";
import { GameArch } from "../../../ui/display/arch";
import { Empty, Notice, PendingPage } from "../../../ui/display/states";
import { goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { LogInButton } from "../../account/log-in-button";
import { andBack } from "../../account/way-back";
import { myGroups } from "../../groups/api";
import { tournamentApi } from "../api";
import { tournamentPaths } from "../paths";
import { tournamentText } from "../text";
import { type Draft, groupOf, newDraft, requestFor, usualFor } from "./draft";
import { Choice, longestName } from "./fields";
import { RoundsChoice } from "./rounds-choice";
import { mostVariants, VariantChoice } from "./variant-choice";

const words = tournamentText.form;
const mostTries = 1000;

interface PartProps {
  draft: Draft;
  change(change: Partial<Draft>): void;
}

function WhatIsPlayed({ draft: { game, format, variants, seats }, change }: PartProps) {
  return (
    <>
      <Choice
        label={text.leaderboard.game}
        options={games.map((one) => ({ id: one.id, name: one.name, picture: <GameArch game={one} /> }))}
        value={game.id}
        onChange={(id) => change(usualFor(findGame(id) ?? game, format))}
      />
      {game.together && (
        <Choice
          label={words.format}
          options={optionsOf(tournamentText.formats)}
          value={format}
          onChange={(id) => change(usualFor(game, id))}
        >
          <p class="muted">{words.formatHints[format]}</p>
        </Choice>
      )}
      {game.together && format === "rounds" ? (
        <RoundsChoice
          key={game.id}
          game={game}
          together={game.together}
          variant={variants[0] ?? ""}
          seats={seats}
          onChange={change}
        />
      ) : (
        <VariantChoice
          key={game.id}
          game={game}
          chosen={variants}
          onChange={(chosen) => change({ variants: chosen })}
        />
      )}
    </>
  );
}

function When({ draft: { start, startsAt, length, endsAt }, change }: PartProps) {
  const lengths = optionsOf({ ...words.lengths, until: words.until });
  return (
    <>
      <Choice
        label={words.start}
        options={optionsOf(words.starts)}
        value={start}
        onChange={(start) => change({ start })}
      />
      {start === "set" && (
        <Field
          label={words.startsAt}
          type="datetime-local"
          required
          value={startsAt}
          onChange={(startsAt) => change({ startsAt })}
        />
      )}
      <Choice label={words.length} options={lengths} value={length} onChange={(length) => change({ length })} />
      {length === "until" && (
        <Field
          label={words.endsAt}
          type="datetime-local"
          required
          value={endsAt}
          onChange={(endsAt) => change({ endsAt })}
        />
      )}
    </>
  );
}

function Counting({ draft: { game, tries, by }, change }: PartProps) {
  return (
    <div class="tournament-pair">
      <Field
        label={words.tries}
        type="number"
        min={1}
        max={mostTries}
        placeholder={words.anyTries}
        value={tries}
        onChange={(tries) => change({ tries })}
      />
      {game.ranksEachMeasure && (
        <SelectField
          label={text.leaderboard.by}
          options={game.measures.map(({ id, label }) => ({ id, name: label }))}
          value={by}
          onChange={(by) => change({ by })}
        />
      )}
    </div>
  );
}

function Form({ groups, group }: { groups: { id: string; name: string }[]; group?: string }) {
  const [draft, setDraft] = useState(() => newDraft(games[0], groups.find(({ id }) => id === group)?.id));
  const [tried, setTried] = useState(false);
  // The same form sent again, after an answer that was lost, makes no second tournament.
  const key = useMemo(() => String(Math.random()), [draft]);
  const { busy, reason, run } = useAction();
  const parts: PartProps = { draft, change: (change) => setDraft((before) => ({ ...before, ...change })) };
  const { game, name, format, variants, audience, assignment, weekly } = draft;
  const fault = variants.length > mostVariants ? words.tooMany(mostVariants) : variants.length === 0 && words.noVariant;
  const refusal = (tried && fault) || reason;
  const audiences = [
    ...optionsOf({ unlisted: words.unlisted, listed: words.listed }),
    ...groups.map(({ id, name }) => ({ id, name: words.group(name) })),
  ];

  function submit(): void {
    setTried(true);
    if (fault) return;
    run(async () => {
      const { tournament } = await tournamentApi.make(requestFor(draft, key));
      goTo(tournamentPaths.one(tournament.id), { replace: true });
    });
  }

  return (
    <form class="card stack tournament-form" onSubmit={submitted(submit)}>
      <Field
        label={words.name}
        maxLength={longestName}
        placeholder={words.usualName(game.name)}
        value={name}
        onChange={(name) => parts.change({ name })}
      />
      <WhatIsPlayed {...parts} />
      <When {...parts} />
      <SelectField
        label={words.audience}
        options={audiences}
        value={audience}
        onChange={(audience) => parts.change({ audience })}
      />
      {groupOf(draft) && format === "best" && (
        <Checkbox
          label={words.assignment}
          hint={words.assignmentHint}
          checked={assignment}
          onChange={(assignment) => parts.change({ assignment })}
        />
      )}
      {format === "best" && <Counting {...parts} />}
      <Checkbox label={words.weekly} checked={weekly} onChange={(weekly) => parts.change({ weekly })} />
      <Checkbox
        label={words.bots}
        hint={words.botsHint}
        checked={draft.bots}
        onChange={(bots) => parts.change({ bots })}
      />
      {refusal && <Notice message={refusal} />}
      <SubmitButton icon="cup" label={words.submit} aria-busy={busy} />
    </form>
  );
}

function NeedsAccount() {
  return (
    <Empty icon="cup" title={text.problems.account_required} hint={words.needsAccount}>
      <div class="button-row">
        <LogInButton />
        <LinkButton primary label={text.account.create} href={andBack(paths.account)} />
      </div>
    </Empty>
  );
}

async function loadOwnedGroups() {
  // The list tells the server's time, from which the form counts.
  const [{ groups }] = await Promise.all([myGroups(), tournamentApi.list({ limit: 1 })]);
  return groups.filter(({ role }) => role === "owner");
}

export function FormPage({ group }: { group?: string }) {
  const player = useStore(currentPlayer);
  const mayHost = player?.guest !== true && Boolean(player);
  const { value: groups, problem } = useLoad(async () => (mayHost ? loadOwnedGroups() : undefined), [mayHost]);
  usePageTitle(tournamentText.make);
  if (player === undefined || (mayHost && !groups)) return <PendingPage problem={problem} />;
  return (
    <div class="page tournament-new">
      <h1>{tournamentText.make}</h1>
      {groups ? <Form groups={groups} group={group} /> : <NeedsAccount />}
    </div>
  );
}
