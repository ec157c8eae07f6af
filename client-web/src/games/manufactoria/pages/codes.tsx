import { useRef, useState } from "preact/hooks";
import { api, type Problem } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { ensurePlayer } from "../../../net/player";
import type { Report } from "../../../protocol/games/manufactoria";
import { text } from "../../../text";
import { useAction } from "../../../ui/action";
import { Icon } from "../../../ui/icon";
import { goTo, paths, usePageTitle } from "../../../ui/router";
import { Notice } from "../../../ui/states";
import { manufactoria } from "..";
import { checkCodes, editorPath, levelText } from "../levels";
import { bareCode } from "../machine/machine";
import { words } from "../text";
import { CounterexampleView } from "../workshop/verdict";
import { Warnings } from "../workshop/warnings";
import { enter } from "./enter";

const { codes } = words;

interface RowProps {
  report: Report;
  /** What came of submitting it. */
  outcome?: Problem | "entered";
  onOpen(): void;
  onEnter(): void;
}

function Row({ report, outcome, onOpen, onEnter }: RowProps) {
  const { line, verdict, level, custom, code, parts, time, counterexample, message } = report;
  // A link can be opened in another tab, which leaves the report where it is.
  const href = level && !custom && code ? `${paths.play(manufactoria.id, level)}#${bareCode(code)}` : undefined;
  return (
    <li data-verdict={verdict}>
      <div class="mf-row">
        <p>
          <span class="tag">{codes.verdicts[verdict]}</span> <bdi>{level && levelText({ id: level, custom }).name}</bdi>{" "}
          <span class="muted">{codes.line(line)}</span>
        </p>
        <div class="mf-row">
          {href ? (
            <a class="button quiet" href={href} target="_blank" rel="noopener">
              {words.open}
            </a>
          ) : (
            code && (
              <button type="button" class="button quiet" onClick={onOpen}>
                {words.open}
              </button>
            )
          )}
          {verdict === "correct" &&
            (outcome === "entered" ? (
              <span class="mf-row">
                <Icon name="tick" />
                {codes.ranked}
              </span>
            ) : (
              <button type="button" class="button quiet" onClick={onEnter}>
                {codes.rank}
              </button>
            ))}
        </div>
      </div>
      {counterexample ? (
        <CounterexampleView counterexample={counterexample} />
      ) : (
        <p>{parts !== undefined && time !== undefined ? words.measures(parts, time) : message}</p>
      )}
      <Warnings {...report} />
      {outcome && outcome !== "entered" && <Notice message={text.problems[outcome]} />}
    </li>
  );
}

function Reports({ reports }: { reports: Report[] }) {
  const [outcomes, setOutcomes] = useState(new Map<Report, RowProps["outcome"]>());
  const { busy, reason, run } = useAction();
  const correct = reports.filter(({ verdict }) => verdict === "correct");
  const waiting = correct.filter((report) => outcomes.get(report) !== "entered");

  async function enterAll(chosen: Report[]): Promise<void> {
    for (const report of chosen) {
      const problem = await enter(report);
      setOutcomes((before) => new Map(before).set(report, problem ?? "entered"));
      if (problem) return;
    }
  }

  return (
    <section class="card stack">
      <div class="mf-row">
        <h2 aria-live="polite">{codes.summary(correct.length, reports.length)}</h2>
        {waiting.length > 0 && (
          <button type="button" class="button primary" aria-busy={busy} onClick={() => run(() => enterAll(waiting))}>
            <Icon name="cup" />
            {codes.rankAll(waiting.length)}
          </button>
        )}
      </div>
      {reason && <Notice message={reason} />}
      <ul class="mf-report">
        {reports.map((report, index) => (
          <Row
            key={index}
            report={report}
            outcome={outcomes.get(report)}
            onOpen={() => run(() => editorPath(report).then(goTo))}
            onEnter={() => run(() => enterAll([report]))}
          />
        ))}
      </ul>
    </section>
  );
}

export function CodesPage() {
  const pasted = useRef<HTMLTextAreaElement>(null);
  const level = useRef<HTMLSelectElement>(null);
  const variants = useLoad(() => api.variants(manufactoria.id), []).value?.variants ?? [];
  const [reports, setReports] = useState<Report[]>();
  const { busy, reason, run } = useAction();
  usePageTitle(codes.heading);

  async function check(file: string | Blob): Promise<void> {
    setReports(undefined);
    await ensurePlayer();
    setReports(await checkCodes(file, level.current?.value));
  }

  function checkPasted(event: Event): void {
    event.preventDefault();
    run(() => check(pasted.current?.value ?? ""));
  }

  function checkFile(field: HTMLInputElement): void {
    const file = field.files?.[0];
    if (file) run(() => check(file));
    // The same file can then be chosen again.
    field.value = "";
  }

  return (
    <div class="page">
      <hgroup>
        <a href={paths.levels(manufactoria.id)}>{manufactoria.name}</a>
        <h1>{codes.heading}</h1>
        <p class="muted">{codes.lead}</p>
      </hgroup>
      <form class="card stack" onSubmit={checkPasted}>
        <div class="field">
          <label for="codes">{codes.text}</label>
          <textarea ref={pasted} id="codes" class="input mf-code" rows={5} required spellcheck={false} />
        </div>
        <div class="mf-fields">
          <div class="field">
            <label for="codes-level">{codes.level}</label>
            <select ref={level} id="codes-level" class="input">
              <option value="">{codes.noLevel}</option>
              {variants.map((info) => (
                <option key={info.id} value={info.id}>
                  {levelText(info).name}
                </option>
              ))}
            </select>
          </div>
          <div class="field">
            <label for="codes-file">{codes.file}</label>
            <input id="codes-file" class="input" type="file" onChange={(event) => checkFile(event.currentTarget)} />
          </div>
        </div>
        {reason && <Notice message={reason} />}
        <button type="submit" class="button primary" aria-busy={busy}>
          {busy ? words.judge.judging : codes.check}
        </button>
      </form>
      {reports && <Reports reports={reports} />}
    </div>
  );
}
