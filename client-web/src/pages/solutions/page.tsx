import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { currentPlayer } from "../../net/current-player";
import { tabStore } from "../../net/tab-store";
import type { RestoredSolution } from "../../protocol/http";
import { useStore } from "../../state/store";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { FileField, UploadProgress, useUpload } from "../../ui/controls/upload";
import { Notice } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { downloadSolutions, restore, toRestore } from "./api";
import { RestoreReport } from "./report";
import { solutionsText as words } from "./text";
import "./solutions.css";

const lastReport = tabStore<{ player?: string; game: string; solutions: RestoredSolution[] }>("solutions.report");

function Export({ game }: { game: string }) {
  const { busy, reason, run } = useAction();
  const [files, setFiles] = useState<number>();
  const download = () => run(async () => setFiles(currentPlayer.value ? await downloadSolutions(game) : 0));
  return (
    <section class="card stack">
      <h2>{words.download.heading}</h2>
      <p>{words.exports[game]}</p>
      <Button primary label={words.download.button} aria-busy={busy} onClick={download} />
      <p role="status">{files === 0 ? words.download.none : files && words.download.done(files)}</p>
      {reason && <Notice message={reason} />}
    </section>
  );
}

function Restore({ game }: { game: string }) {
  const { busy, reason, progress, start } = useUpload();
  const waiting = useStore(toRestore);
  useEffect(() => {
    if (!waiting || busy) return;
    toRestore.set(undefined);
    lastReport.set(undefined);
    start(
      (upload) => restore(waiting, upload),
      (solutions) => lastReport.set({ player: currentPlayer.value?.id, game: waiting.game, solutions }),
    );
  }, [waiting, busy]);

  return (
    <section class="card stack">
      <h2>{words.restore.heading}</h2>
      <p>{words.restores[game]}</p>
      <FileField label={words.restore.file} onChoose={(source) => toRestore.set({ game, source })} />
      {busy && <UploadProgress {...progress} />}
      {reason && <Notice message={reason} />}
    </section>
  );
}

export function SolutionsPage({ game }: { game: Game }) {
  const report = useStore(lastReport);
  const player = useStore(currentPlayer)?.id;
  usePageTitle(words.heading(game.name));
  return (
    <div class="page solution-files">
      <hgroup>
        <a href={paths.levels(game.id)}>{game.name}</a>
        <h1>{words.heading(game.name)}</h1>
      </hgroup>
      <div class="solution-file-choices">
        <Export game={game.id} />
        <Restore game={game.id} />
      </div>
      {report?.game === game.id && report.player === player && (
        <RestoreReport game={game} solutions={report.solutions} />
      )}
    </div>
  );
}
