import { useState } from "preact/hooks";
import { request } from "../../../net/api";
import type { SketchBody } from "../../../protocol/http";
import { useAction } from "../../../ui/controls/action";
import { Button, SubmitButton } from "../../../ui/controls/button";
import { CopyButton } from "../../../ui/controls/copy-button";
import { Dialog } from "../../../ui/controls/dialog";
import { submitted } from "../../../ui/controls/submit";
import { TextArea } from "../../../ui/controls/text-area";
import { Notice } from "../../../ui/display/states";
import { useWindowEvent } from "../../../ui/hooks/listen";
import { announce } from "../../announcer";
import { usePaste } from "../levels/drop-and-paste";
import { sokobanText } from "../text";
import { fits, mostSquares, type Sketch, widthOf, withMargin, xsbOf } from "./sketch";
import { editorText } from "./text";
import { withFirstPlayerOnly } from "./tools";

const words = editorText.exchange;

/** Copies and pastes XSB, by the usual keys or in a dialog. The server reads what is pasted, as it reads a file. */
export function Exchange({ sketch, edit }: { sketch: Sketch; edit(change: Partial<Sketch>): void }) {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const [remark, setRemark] = useState("");
  const { busy, reason, run } = useAction();
  const xsb = xsbOf(sketch.rows, sketch.title);

  async function paste(pasted: string): Promise<void> {
    setRemark("");
    const { title, rows, boards } = await request<SketchBody>("POST", "/editor/sokoban/board", pasted);
    setOpen(false);
    if (!fits(widthOf(rows), rows.length)) return setRemark(editorText.tooLarge(mostSquares));
    const all = withMargin(rows);
    const kept = withFirstPlayerOnly(all);
    edit({ rows: kept, title: sketch.title || title });
    setTyped("");
    setRemark(
      [boards > 1 ? words.firstOf(boards) : "", String(kept) === String(all) ? "" : words.onePlayer].join(" ").trim(),
    );
    announce(words.pasted);
  }

  usePaste((pasted) => run(() => paste(pasted)));
  useWindowEvent("copy", (event) => {
    if (String(getSelection()) || document.activeElement?.matches(":read-write, textarea")) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", xsb);
    announce(words.copied);
  });

  const problem = reason && <Notice message={reason} />;
  return (
    <>
      <Button icon="paste" label={sokobanText.share.open} onClick={() => setOpen(true)} />
      {!open && problem}
      {remark && <Notice message={remark} />}
      {open && (
        <Dialog kind="sokoban-sheet" title={sokobanText.share.heading} onClose={() => setOpen(false)}>
          <div class="sokoban-copies">
            <CopyButton label={sokobanText.share.board} value={xsb} />
          </div>
          <form class="field" onSubmit={submitted(() => run(() => paste(typed)))}>
            <TextArea
              label={words.field}
              class="input sokoban-code"
              rows={7}
              wrap="off"
              required
              spellcheck={false}
              autocapitalize="off"
              value={typed}
              onChange={setTyped}
            />
            {problem}
            <SubmitButton label={words.replace} aria-busy={busy} />
          </form>
        </Dialog>
      )}
    </>
  );
}
