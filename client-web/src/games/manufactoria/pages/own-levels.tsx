import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { listCollections, removeCollection } from "../../../net/collections";
import { currentPlayer } from "../../../net/current-player";
import { useLoad } from "../../../net/load";
import { useStore } from "../../../net/store";
import { useAction } from "../../../ui/action";
import { ConfirmButton } from "../../../ui/confirm-button";
import { Failure, Notice } from "../../../ui/states";
import { manufactoria } from "..";
import { levelText, setupOf } from "../levels";
import { words } from "../text";
import { Line, Station } from "./station";

const { id: game } = manufactoria;
const pageSize = 24;

function OwnStation({ variant, onRemove }: { variant: string; onRemove(): void }) {
  const info = useLoad(() => api.variant(game, variant), []).value;
  if (!info) return null;
  const question = words.map.confirmRemove(levelText(setupOf(info)).name);
  return (
    <Station info={info}>
      <ConfirmButton icon="cross" label={words.map.remove} question={question} onConfirm={onRemove} />
    </Station>
  );
}

/** The custom levels that the player has written or opened. Each is a collection of one. */
export function OwnLevels() {
  const { value, problem, reload } = useLoad(() => listCollections(game), [useStore(currentPlayer)?.id]);
  const [shown, setShown] = useState(pageSize);
  const { reason, run } = useAction();
  const own = value?.filter((collection) => collection.own) ?? [];
  return (
    <>
      {problem && <Failure problem={problem} />}
      <Line name={words.map.own} about={words.map.ownAbout} levels={own}>
        {own.slice(0, shown).map(({ id, first = "" }) => (
          <OwnStation key={id} variant={first} onRemove={() => run(() => removeCollection(game, id).finally(reload))} />
        ))}
      </Line>
      {reason && <Notice message={reason} />}
      {own.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + pageSize)}>
          {words.map.more}
        </button>
      )}
    </>
  );
}
