import { queryOf } from "../../../net/api";
import { Icon } from "../../../ui/display/icon";
import { paths } from "../../../ui/navigation/router";
import { gameId } from "../level";
import { editorText } from "./text";

const editorPath = paths.levels(gameId, "edit");

/** Opens the level that was last worked on, or else an empty room. */
export function EditorLink() {
  return (
    <a class="button" href={editorPath}>
      <Icon name="plus" />
      {editorText.heading}
    </a>
  );
}

export function EditCopyLink({ variant }: { variant: string }) {
  return (
    <a class="button" href={editorPath + queryOf({ from: variant })}>
      {editorText.editCopy}
    </a>
  );
}
