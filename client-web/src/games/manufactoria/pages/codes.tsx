import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { currentPlayer, ensurePlayer } from "../../../net/player";
import { useStore } from "../../../state/store";
import { SubmitButton } from "../../../ui/controls/button";
import { SelectField } from "../../../ui/controls/select";
import { submitted } from "../../../ui/controls/submit";
import { TextArea } from "../../../ui/controls/text-area";
import { FileField, UploadProgress, useUpload } from "../../../ui/controls/upload";
import { Notice } from "../../../ui/display/states";
import { address, goTo, paths, usePageTitle } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { checkCodes, levelText } from "../levels";
import { words } from "../text";
import { brief } from "../text/brief";
import { CodeReports } from "./code-reports";
import { keepReport, lastReport } from "./last-report";

const { codes } = words;

export function CodesPage() {
  const [level, setLevel] = useState("");
  const variants = useLoad(() => api.variants(gameId), []).value?.variants ?? [];
  const levels = variants.map((info) => ({ id: info.id, name: levelText(info).name }));
  const { busy, reason, progress, start } = useUpload();
  const last = useStore(lastReport);
  const player = useStore(currentPlayer)?.id;
  const showsReport = useStore(address).searchParams.has("report") && last?.player === player;
  usePageTitle(codes.heading);

  function check(file: string | Blob): void {
    if (busy) return;
    const path = paths.levels(gameId, "codes");
    goTo(path, { replace: true, keepScroll: true });
    start(
      (upload) => ensurePlayer().then(() => checkCodes(file, level, upload)),
      (reports) => {
        keepReport(reports);
        goTo(`${path}?report`, { replace: true, keepScroll: true });
      },
    );
  }

  return (
    <div class="page">
      <hgroup>
        <a href={paths.levels(gameId)}>{brief.name}</a>
        <h1>{codes.heading}</h1>
        <p class="muted">{codes.lead}</p>
      </hgroup>
      <form class="card stack" onSubmit={submitted((typed) => check(String(typed.get("codes"))))}>
        <div class="field">
          <TextArea label={codes.text} name="codes" class="input mf-code" rows={5} required spellcheck={false} />
        </div>
        <div class="mf-fields">
          <SelectField
            label={codes.level}
            options={[{ id: "", name: codes.noLevel }, ...levels]}
            value={level}
            onChange={setLevel}
          />
          <FileField label={codes.file} onChoose={check} />
        </div>
        {reason && <Notice message={reason} />}
        <SubmitButton label={busy ? words.judge.judging : codes.check} aria-busy={busy} />
      </form>
      {busy && <UploadProgress {...progress} />}
      {showsReport && last && <CodeReports {...last} />}
    </div>
  );
}
