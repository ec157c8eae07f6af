import { useState } from "preact/hooks";
import { queryOf } from "../../../net/api";
import { currentPlayer } from "../../../net/player";
import { levelPageText } from "../../../pages/level/text";
import { restore } from "../../../pages/solutions/api";
import type { Report } from "../../../protocol/games/manufactoria";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { useAction } from "../../../ui/controls/action";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Icon } from "../../../ui/display/icon";
import { Notice } from "../../../ui/display/states";
import { goTo, paths } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { editorPath, levelText, variantFor } from "../levels";
import { bareCode } from "../machine/machine";
import { words } from "../text";
import { CounterexampleView, Proven } from "../workshop/verdict";
import { Warnings } from "../workshop/warnings";
import { type CheckedCodes, noteEntered } from "./last-report";

const { codes } = words;

interface RowProps {
  report: Report;
  entered: boolean;
  /** Why it was not taken when it was submitted. */
  failure?: string;
  guest?: boolean;
  onOpen(): void;
  onCompare(): void;
  onEnter(): void;
}

const histogramsPath = (variant: string, { parts, time }: Report) =>
  paths.level(gameId, variant) + queryOf({ parts, time });

function Row({ report, entered, failure, guest, onOpen, onCompare, onEnter }: RowProps) {
  const { line, verdict, level, custom, code, parts, time, counterexample, message } = report;
  // A link can be opened in another tab, which leaves the report where it is.
  const href = level && !custom && code ? `${paths.play(gameId, level)}#${bareCode(code)}` : undefined;
  return (
    <li data-verdict={verdict}>
      <div class="mf-row">
        <p>
          <span class="tag">{codes.verdicts[verdict]}</span> <bdi>{level && levelText({ id: level, custom }).name}</bdi>{" "}
          <span class="muted">{codes.line(line)}</span>
        </p>
        <div class="mf-row">
          {href ? (
            <LinkButton quiet label={words.open} href={href} target="_blank" rel="noopener" />
          ) : (
            code && <Button quiet label={words.open} onClick={onOpen} />
          )}
          {verdict === "correct" &&
            (level && !custom ? (
              <LinkButton quiet label={levelPageText.histograms} href={histogramsPath(level, report)} />
            ) : (
              <Button quiet label={levelPageText.histograms} onClick={onCompare} />
            ))}
          {verdict === "correct" &&
            (entered ? (
              <span class="mf-row">
                <Icon name="tick" />
                {guest ? codes.rankedForGuest : codes.ranked}
              </span>
            ) : (
              <Button quiet label={codes.rank} onClick={onEnter} />
            ))}
        </div>
      </div>
      {counterexample ? (
        <CounterexampleView counterexample={counterexample} />
      ) : (
        <p>{parts !== undefined && time !== undefined ? words.measures(parts, time) : message}</p>
      )}
      <Proven proven={report.proven} />
      <Warnings {...report} />
      {failure && <Notice message={failure} />}
    </li>
  );
}

export function CodeReports({ reports, entered }: CheckedCodes) {
  const [failures, setFailures] = useState<Map<Report | undefined, string | undefined>>();
  const guest = useStore(currentPlayer)?.guest;
  const done = new Set(entered.map((index) => reports[index]));
  const { busy, reason, run } = useAction();
  const correct = reports.filter(({ verdict }) => verdict === "correct");
  const waiting = correct.filter((report) => !done.has(report));

  async function enterAll(chosen: Report[]): Promise<void> {
    const source = chosen.map(({ code }) => code).join("\n");
    const restored = await restore({ game: gameId, source });
    const messages = new Map(restored.map(({ line, message }) => [chosen[line - 1], message]));
    setFailures(messages);
    noteEntered(chosen.filter((report) => !messages.get(report)));
  }

  return (
    <section class="card stack">
      <div class="mf-row">
        <h2 aria-live="polite">{codes.summary(correct.length, reports.length)}</h2>
        {waiting.length > 0 && (
          <Button
            primary
            icon="cup"
            label={(guest ? codes.submitAll : codes.rankAll)(waiting.length)}
            aria-busy={busy}
            onClick={() => run(() => enterAll(waiting))}
          />
        )}
      </div>
      {guest && correct.length > 0 && (
        <p>
          {codes.guest} <a href={paths.account}>{text.account.create}</a>
        </p>
      )}
      {reason && <Notice message={reason} />}
      <ul class="mf-report">
        {reports.map((report, index) => (
          <Row
            key={index}
            report={report}
            entered={done.has(report)}
            failure={failures?.get(report)}
            guest={guest}
            onOpen={() => run(() => editorPath(report).then(goTo))}
            onCompare={() => run(async () => goTo(histogramsPath(await variantFor(report), report)))}
            onEnter={() => run(() => enterAll([report]))}
          />
        ))}
      </ul>
    </section>
  );
}
