import { useState } from "preact/hooks";
import { queryOf, request } from "../../../net/api";
import type { OpinionBody } from "../../../protocol/http";
import { useAction } from "../../../ui/controls/action";
import { Button } from "../../../ui/controls/button";
import { Notice } from "../../../ui/display/states";
import { type Sketch, xsbOf } from "./sketch";
import { editorText } from "./text";

const words = editorText.opinion;

/** Asks the server's solver. Its answer is shown for as long as the board is the one that it was asked about. */
export function Opinion({ sketch: { rows, rule }, playable }: { sketch: Sketch; playable: boolean }) {
  const [answers, setAnswers] = useState<Record<string, OpinionBody>>({});
  const { busy, reason, run } = useAction();
  const board = xsbOf(rows);
  const answer = answers[rule + board];

  async function ask(): Promise<void> {
    const given = await request<OpinionBody>("POST", `/editor/sokoban/opinion${queryOf({ rule })}`, board);
    setAnswers({ ...answers, [rule + board]: given });
  }

  function say(): string | undefined {
    if (answer) return answer.verdict === "solved" ? words.solved(answer.pushes ?? 0) : words[answer.verdict];
    return busy ? words.thinking : undefined;
  }

  return (
    <>
      <Button
        icon="bulb"
        label={words.ask}
        aria-busy={busy}
        aria-disabled={!playable}
        onClick={() => playable && !answer && run(ask)}
      />
      <p class="sokoban-opinion" role="status">
        {say()}
      </p>
      {reason && <Notice message={reason} />}
    </>
  );
}
