import { useEffect, useState } from "preact/hooks";
import { ensurePlayer } from "../../../net/player";
import type { Report } from "../../../protocol/games/manufactoria";
import { useAction } from "../../../ui/controls/action";
import { LinkButton } from "../../../ui/controls/button";
import { Empty, Loading } from "../../../ui/display/states";
import { decodePart, goTo, paths } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { checkCodes, editorPath } from "../levels";
import { words } from "../text";
import { Warnings } from "../workshop/warnings";

/** Opens a link in the 2010 form, or pasted text that comes after the hash. */
export function OpenPage() {
  const { reason, run } = useAction();
  const [stop, setStop] = useState<{ report: Report; path?: string }>();

  async function open(): Promise<void> {
    await ensurePlayer();
    const [report] = await checkCodes(location.search || decodePart(location.hash.slice(1)));
    if (!report) return;
    const namesOnlyLevel = report.fault?.cause === "no_code" && report.level;
    const path = report.fault && !namesOnlyLevel ? undefined : await editorPath(report);
    if (path && !report.dropped) goTo(path, { replace: true });
    else setStop({ report, path });
  }
  useEffect(() => run(open), []);

  const failure = reason ?? stop?.report.fault?.message;
  return (
    <div class="page narrow">
      {failure ? (
        <Empty icon="alert" title={words.codes.badLink} hint={failure}>
          <LinkButton primary label={words.allLevels} href={paths.levels(gameId)} />
        </Empty>
      ) : stop ? (
        <>
          <Warnings {...stop.report} />
          <LinkButton primary label={words.open} href={stop.path} />
        </>
      ) : (
        <Loading />
      )}
    </div>
  );
}
