import { useRef, useState } from "preact/hooks";
import { useSharedOrigin } from "../../../net/address";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { Fault, Machine, State } from "../../../protocol/games/manufactoria";
import { text } from "../../../text";
import { Button, SubmitButton } from "../../../ui/controls/button";
import { CopyButton } from "../../../ui/controls/copy-button";
import { CopyLink } from "../../../ui/controls/copy-link";
import { Dialog } from "../../../ui/controls/dialog";
import { submitted } from "../../../ui/controls/submit";
import { Notice } from "../../../ui/display/states";
import { goTo, paths } from "../../../ui/navigation/router";
import type { Drafts } from "../../drafts/drafts";
import { gameId } from "../id";
import { levelText } from "../levels";
import { bareCode } from "../machine/machine";
import { words } from "../text";
import type { MachineMatch, Runner } from "./runner";
import { LevelLink } from "./solved";
import { Warnings } from "./warnings";

const { share } = words;

/** Several times the fullest board, and well within one message. */
const longestCode = 20_000;

function selectFault(field: HTMLTextAreaElement, { line = 1, column = 1, text = " " }: Fault): void {
  const lines = field.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  field.focus();
  field.setSelectionRange(before.length, before.length + text.length);
}

function Import({ runner, drafts, onDone }: { runner: Runner; drafts: Drafts; onDone(): void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ fault?: Fault; machine?: Machine }>({});
  const { fault, machine } = outcome;

  async function load(): Promise<void> {
    if (!field.current || !runner.ready) return;
    const { refusal, match } = await runner.load(field.current.value);
    if (refusal) {
      const fault = { ...refusal.details, message: refusal.message } as Fault;
      if (field.current && fault.line) selectFault(field.current, fault);
      return setOutcome({ fault });
    }
    if (!match || match.seat === null) return;
    const { machine } = match.state as State;
    drafts.bringIn(words.drafts.imported, bareCode(machine.code));
    if (machine.dropped > 0) setOutcome({ machine });
    else onDone();
  }

  const goThere = () => goTo(`${paths.levels(gameId, "open")}#${encodeURIComponent(field.current?.value ?? "")}`);

  return (
    <form class="field" onSubmit={submitted(load)}>
      <label for="pasted-code">{share.import}</label>
      <textarea
        ref={field}
        id="pasted-code"
        class="input mf-code"
        rows={3}
        required
        maxLength={longestCode}
        spellcheck={false}
        aria-invalid={fault !== undefined}
      />
      {fault?.cause === "other_level" ? (
        <Notice message={share.otherLevel(levelText({ id: fault.level ?? "", custom: fault.custom }).name)}>
          <Button label={share.goThere} onClick={goThere} />
        </Notice>
      ) : (
        fault && <Notice message={fault.message} />
      )}
      <Warnings {...machine} />
      <div class="mf-row">
        <SubmitButton label={share.load} aria-disabled={!runner.ready} />
        <a href={paths.levels(gameId, "codes")}>{share.many}</a>
      </div>
    </form>
  );
}

interface Props {
  match: MachineMatch;
  runner: Runner;
  drafts: Drafts;
  onClose(): void;
}

export function ShareDialog({ match, runner, drafts, onClose }: Props) {
  const { custom } = match.setup;
  const solved = useLoad(async () => custom && (await api.variant(match.game, match.variant)).solved, []).value;
  // A machine's link holds its custom level, which is not to be passed on until it is known to be solvable.
  const machine = custom && !solved ? undefined : runner.state?.machine;
  const origin = useSharedOrigin();
  const code = machine ? `${origin}/${machine.code}` : drafts.state.value.current.code;
  const note = machine
    ? machine.only_here
      ? share.onlyHere
      : share.everywhere
    : custom && !solved
      ? share.unsolved
      : share.bare;
  return (
    <Dialog title={share.heading} onClose={onClose}>
      <Import runner={runner} drafts={drafts} onDone={onClose} />
      <div class="field">
        <label for="own-code">{share.export}</label>
        <textarea
          id="own-code"
          class="input mf-code"
          rows={3}
          readOnly
          value={code}
          onFocus={(event) => event.currentTarget.select()}
        />
        <p class="muted">{note}</p>
        <div class="mf-row">
          <CopyButton label={share.copy} value={code} />
          {custom && solved && <LevelLink custom={custom} />}
        </div>
      </div>
      <div class="mf-row">
        <p class="muted">{share.spectators}</p>
        <CopyLink label={text.match.copyLink} path={paths.watch(match.id)} />
      </div>
    </Dialog>
  );
}
