import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { findGame } from "../../games/registry";
import type { Report } from "../../protocol/http";
import { Button } from "../../ui/controls/button";
import { levelReport } from "../catalogue/admin-section";
import { PlayerLink } from "./player-link";
import { ResultSummary } from "./result";
import { Review } from "./review";
import { adminText } from "./text";

const words = adminText.reports;

interface Props {
  report: Report;
  /** It is the first of its kind in the queue. */
  first: boolean;
}

export interface ReportKind {
  heading: string;
  View: FunctionComponent<Props>;
  /** The labels of what can be decided besides dismissing it, by their names on the server. */
  decisions(report: Report): Record<string, string>;
}

function ReportedResult({ report: { result }, first }: Props) {
  const [opened, setOpened] = useState(false);
  const game = findGame(result?.game);
  if (!result || !game) return null;
  return (
    <>
      <ResultSummary game={game} result={result} />
      {first || opened ? (
        <Review game={game} result={result} />
      ) : (
        <Button quiet label={words.review} onClick={() => setOpened(true)} />
      )}
    </>
  );
}

export const reportKinds: Record<Report["kind"], ReportKind> = {
  name: {
    heading: words.kinds.name,
    View: ({ report: { player } }) => <p class="admin-names figure">{player && <PlayerLink player={player} />}</p>,
    decisions: () => ({ rename: words.rename, ban: words.renameAndBan }),
  },
  result: {
    heading: words.kinds.result,
    View: ReportedResult,
    decisions: ({ result }) => ({
      strike: words.strike,
      ...(result?.seats.length === 1 && { ban: words.strikeAndBan }),
    }),
  },
  level: levelReport,
};
