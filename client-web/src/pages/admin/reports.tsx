import { useRef, useState } from "preact/hooks";
import { problemOf } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Report } from "../../protocol/http";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { singleClick } from "../../ui/controls/single-click";
import { labelledNames } from "../../ui/display/player-name";
import { Awaited, Empty, Notice } from "../../ui/display/states";
import { adminApi } from "./api";
import { reportKinds } from "./report-kinds";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.reports;
const pollMs = 10_000;

interface Props {
  report: Report;
  first: boolean;
  /** With what to tell of it, if another admin was sooner. */
  onDecided(news?: string): void;
}

function Entry({ report, first, onDecided }: Props) {
  const { heading, View, decisions } = reportKinds[report.kind];
  const { id, reporters, count, created_at } = report;
  const { busy, reason, run } = useAction();

  function allowDecided(error: unknown): string {
    if (problemOf(error) !== "already_decided") throw error;
    return text.problems.already_decided;
  }
  const decide = (decision: string) =>
    run(async () => onDecided(await adminApi.decide(id, decision).then(() => undefined, allowDecided)));

  return (
    <article class="card stack" aria-label={heading} aria-busy={busy}>
      <div>
        <h3>{heading}</h3>
        <p class="muted">
          {count > 0 && `${words.by(labelledNames(reporters), count - reporters.length)} · `}
          {formatDate(created_at)}
        </p>
      </div>
      <View report={report} first={first} />
      {reason && <Notice message={reason} />}
      <div class="button-row">
        {Object.entries({ dismiss: words.dismiss, ...decisions(report) }).map(([decision, label]) => (
          <Button key={decision} label={label} onClick={singleClick(() => decide(decision))} />
        ))}
      </div>
    </article>
  );
}

function Queue() {
  const loaded = useLoad(() => adminApi.reports(), [], pollMs);
  const [{ decided, news }, setState] = useState<{ decided: string[]; news?: string }>({ decided: [] });
  const heading = useRef<HTMLHeadingElement>(null);

  function onDecided(id: string, told?: string): void {
    setState((before) => ({ decided: [...before.decided, id], news: told }));
    heading.current?.focus({ preventScroll: true });
    loaded.reload();
  }

  return (
    <Awaited loaded={loaded}>
      {({ reports, open }) => {
        const waiting = reports.filter(({ id }) => !decided.includes(id));
        return (
          <>
            <h2 ref={heading} tabIndex={-1}>
              {adminText.now.waiting(open - (reports.length - waiting.length))}
            </h2>
            {news && <Notice message={news} />}
            {waiting.length === 0 && <Empty icon="tick" title={words.none} hint={words.noneHint} />}
            {waiting.map((report) => (
              <Entry
                key={report.id}
                report={report}
                first={report === waiting.find(({ kind }) => kind === report.kind)}
                onDecided={(told) => onDecided(report.id, told)}
              />
            ))}
          </>
        );
      }}
    </Awaited>
  );
}

export const reportsSection: AdminSection = { id: "reports", name: words.name, View: Queue };
