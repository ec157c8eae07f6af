import { queryOf } from "../../../net/api";
import { LinkButton } from "../../../ui/controls/button";
import { paths } from "../../../ui/navigation/router";
import { gameId } from "../level";
import { editorText } from "./text";

const editorPath = paths.levels(gameId, "edit");

/** Opens the level that was last worked on, or else an empty room. */
export function EditorLink() {
  return <LinkButton icon="plus" label={editorText.heading} href={editorPath} />;
}

export function EditCopyLink({ variant }: { variant: string }) {
  return <LinkButton label={editorText.editCopy} href={editorPath + queryOf({ from: variant })} />;
}
