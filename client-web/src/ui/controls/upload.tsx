import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { Upload } from "../../net/upload";
import { text } from "../../text";
import { useAction } from "./action";
import { Button } from "./button";
import "./upload.css";

interface Progress {
  share: number;
  cancel(): void;
}

/**
 * Like `useAction`, for a request that sends a file. An upload goes on if the page is left, but `onDone` is then not
 * called.
 */
export function useUpload() {
  const { busy, reason, run } = useAction();
  const [share, setShare] = useState(0);
  const running = useRef<AbortController>();
  const left = useRef(false);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  function start<Answer>(send: (upload: Upload) => Promise<Answer>, onDone: (answer: Answer) => void): void {
    run(async () => {
      running.current = new AbortController();
      const { signal } = running.current;
      setShare(0);
      try {
        const answer = await send({ signal, onProgress: setShare });
        if (!left.current) onDone(answer);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }

  const progress: Progress = { share, cancel: () => running.current?.abort() };
  return { busy, reason, progress, start };
}

/** For a file input's `onChange`. It empties the input, so that the same file can be chosen again. */
export function chosenFile(take: (file: File) => void) {
  return ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) take(file);
    currentTarget.value = "";
  };
}

export function FileField({ label, onChoose }: { label: string; onChoose(file: File): void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} class="input" type="file" onChange={chosenFile(onChoose)} />
    </div>
  );
}

export function UploadProgress({ share, cancel }: Progress) {
  const id = useId();
  return (
    <div class="upload">
      <p>
        <span id={id}>{share < 1 ? text.upload.sent(Math.floor(share * 100)) : text.upload.waiting}</span>
        <progress value={share} aria-labelledby={id} />
      </p>
      <Button label={text.cancel} onClick={cancel} />
    </div>
  );
}
