import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { refusalOf } from "../../net/api";
import type { Group, LoginCard, NameFaults, NameList } from "../../protocol/http";
import { site } from "../../state/site";
import { useAction } from "../../ui/controls/action";
import { LinkButton, SubmitButton } from "../../ui/controls/button";
import { Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { TextArea } from "../../ui/controls/text-area";
import { Notice } from "../../ui/display/states";
import { goTo, usePageTitle } from "../../ui/navigation/router";
import { groupsApi, newCardKey } from "./api";
import { LoginCards } from "./cards";
import { ListedSetting } from "./listed-setting";
import { ColumnChoice, PreviewLine } from "./name-preview";
import { groupPaths } from "./paths";
import { nameIn, readList } from "./read-list";
import { groupsText } from "./text";

const words = groupsText.add;
const checkAfterMs = 400;
/** More than the server takes, which says so. It keeps a wrong paste from making a vast page. */
const mostShown = 250;

/** What the server has against the list, asked again once typing rests. */
function useVerdict(group: string, list: NameList, askedAgain: unknown) {
  const [verdict, setVerdict] = useState<NameFaults & { refusal?: string }>({ faults: [] });
  useEffect(() => {
    let current = true;
    const timer = setTimeout(async () => {
      const found =
        list.names.length === 0
          ? { faults: [] }
          : await groupsApi
              .checkNames(group, list)
              .catch((error) => ({ faults: [], refusal: refusalOf(error)?.message }));
      if (current) setVerdict(found);
    }, checkAfterMs);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(list), askedAgain]);
  return verdict;
}

function NamesForm({ group, pasted, cardKey, onCards }: FormProps) {
  const table = useMemo(() => readList(pasted), [pasted]);
  const [columns, setColumns] = useState(table.columns);
  const [edits, setEdits] = useState<Record<number, string | null>>({});
  const [listed, setListed] = useState(false);
  const { busy, problem, reason, run } = useAction();
  const names = table.rows
    .filter(({ line }) => edits[line] !== null)
    .map((row) => ({ line: row.line, name: edits[row.line] ?? nameIn(row, columns, table.header) }));
  const list = { names, key: cardKey };
  const { faults, refusal } = useVerdict(group, list, problem);
  if (table.rows.length === 0) return null;

  function submit(typed: FormData): void {
    const invite = typed.get("invite")?.toString();
    run(async () => onCards((await groupsApi.makeAccounts(group, { ...list, listed, invite })).cards));
  }

  // The faults of a list are shown at their lines, for as long as they last.
  const failure = problem === "bad_list" && names.length > 0 ? undefined : reason;
  const notice = refusal ?? (faults.length > 0 ? words.faults(faults.length) : failure);
  return (
    <form class="card stack" aria-label={words.preview} onSubmit={submitted(submit)}>
      <h2>{words.preview}</h2>
      {table.header && <p class="muted">{words.skipped(table.header.line)}</p>}
      <ColumnChoice table={table} columns={columns} onChange={setColumns} />
      <ul class="name-preview">
        {names.slice(0, mostShown).map(({ line, name }) => (
          <PreviewLine
            key={line}
            line={line}
            name={name}
            fault={faults.find((fault) => fault.line === line)?.message}
            onChange={(edit) => setEdits({ ...edits, [line]: edit })}
          />
        ))}
      </ul>
      <ListedSetting listed={listed} onChange={setListed} />
      {site.access && <Field label={words.invite} hint={words.inviteHint} name="invite" autocomplete="off" />}
      {notice && <Notice message={notice} />}
      <SubmitButton label={words.make(names.length)} aria-busy={busy} />
    </form>
  );
}

interface FormProps {
  group: string;
  pasted: string;
  /** It stays the same through a second press or a lost answer, which then gives the same cards. */
  cardKey: string;
  onCards(cards: LoginCard[]): void;
}

export function AddAccountsPage({ group, onChange }: { group: Group; onChange(): void }) {
  const [pasted, setPasted] = useState("");
  const [cardKey] = useState(newCardKey);
  const [cards, setCards] = useState<LoginCard[]>();
  const hintId = useId();
  usePageTitle(words.heading);

  function finish(): void {
    onChange();
    goTo(groupPaths.one(group.id), { replace: true });
  }

  if (cards) return <LoginCards group={group.name} cards={cards} onDone={finish} />;
  return (
    <div class="page">
      <div class="title-row">
        <hgroup>
          <h1>{words.heading}</h1>
          <p class="muted">
            <bdi>{group.name}</bdi>
          </p>
        </hgroup>
        <LinkButton label={words.back} href={groupPaths.one(group.id)} />
      </div>
      <div class="card field">
        <TextArea
          label={words.list}
          class="input name-list"
          rows={8}
          wrap="off"
          autocomplete="off"
          spellcheck={false}
          aria-describedby={hintId}
          value={pasted}
          onChange={setPasted}
        />
        <p id={hintId} class="muted">
          {words.listHint}
        </p>
      </div>
      <NamesForm key={pasted} group={group.id} pasted={pasted} cardKey={cardKey} onCards={setCards} />
    </div>
  );
}
