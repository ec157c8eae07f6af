import { useState } from "preact/hooks";
import { api } from "../../../net/api";
import { listCollections, removeCollection } from "../../../net/collections";
import { currentPlayer } from "../../../net/current-player";
import { useLoad } from "../../../net/load";
import { useStore } from "../../../state/store";
import { useAction } from "../../../ui/controls/action";
import { Button } from "../../../ui/controls/button";
import { ConfirmButton } from "../../../ui/controls/confirm-button";
import { Failure, Notice } from "../../../ui/display/states";
import { gameId } from "../id";
import { levelText, setupOf } from "../levels";
import { words } from "../text";
import { LevelGroup, LevelTile } from "./level-group";

const pageSize = 24;

function OwnLevelTile({ variant, onRemove }: { variant: string; onRemove(): void }) {
  const info = useLoad(() => api.variant(gameId, variant), []).value;
  if (!info) return null;
  const question = words.map.confirmRemove(levelText(setupOf(info)).name);
  return (
    <LevelTile info={info}>
      <ConfirmButton icon="cross" label={words.map.remove} question={question} onConfirm={onRemove} />
    </LevelTile>
  );
}

/** The custom levels that the player has written or opened. Each is a collection of one. */
export function OwnLevels() {
  const { value, problem, reload } = useLoad(() => listCollections(gameId), [useStore(currentPlayer)?.id]);
  const [shown, setShown] = useState(pageSize);
  const { reason, run } = useAction();
  const own = value?.filter((collection) => collection.own) ?? [];
  return (
    <>
      {problem && <Failure problem={problem} />}
      <LevelGroup name={words.map.own} about={words.map.ownAbout} levels={own}>
        {own.slice(0, shown).map(({ id, first = "" }) => (
          <OwnLevelTile
            key={id}
            variant={first}
            onRemove={() => run(() => removeCollection(gameId, id).finally(reload))}
          />
        ))}
      </LevelGroup>
      {reason && <Notice message={reason} />}
      {own.length > shown && <Button label={words.map.more} onClick={() => setShown(shown + pageSize)} />}
    </>
  );
}
