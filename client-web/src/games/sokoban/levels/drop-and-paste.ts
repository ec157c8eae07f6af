import { whenPlayerLeaves } from "../../../net/current-player";
import { Store } from "../../../state/store";
import { useWindowEvent } from "../../../ui/hooks/listen";
import { goTo, paths } from "../../../ui/navigation/router";
import { gameId } from "../level";

export const bringPath = paths.levels(gameId, "bring");

/** A file or a board on its way to the page that reads it. */
export const incoming = new Store<File | string | undefined>(undefined);
whenPlayerLeaves(() => incoming.set(undefined));

export const looksLikeBoard = (pasted: string): boolean => /[#*]/.test(pasted);

/** Reports text that is pasted anywhere but into a field. */
export function usePaste(onPaste: (pasted: string) => void): void {
  useWindowEvent("paste", ({ target, clipboardData }) => {
    const pasted = clipboardData?.getData("text");
    if (pasted && !(target instanceof Element && target.closest("input, textarea"))) onPaste(pasted);
  });
}

/** Takes a file that is dropped, or a board that is pasted, anywhere on the page. */
export function useDropAndPaste(): void {
  function take(source: File | string): void {
    incoming.set(source);
    goTo(bringPath);
  }
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  usePaste((pasted) => looksLikeBoard(pasted) && take(pasted));
}
