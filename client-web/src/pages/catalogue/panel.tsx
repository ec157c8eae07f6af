import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { currentPlayer } from "../../net/current-player";
import { useLoad } from "../../net/load";
import { Store, useStore } from "../../state/store";
import { catalogueApi, type LevelKey } from "./api";
import { LikeButton, ReportLevelButton, TakeDownButton, WithdrawButton } from "./controls";
import { LevelAuthor, LevelCounts, LevelNote, LevelTitle } from "./parts";
import { PublishButton } from "./publish";
import { catalogueText as words } from "./text";

/** Counts what the player has changed, since one screen may show a level twice. */
const changes = new Store(0);
const onChange = () => changes.set(changes.value + 1);

async function loadLevel(key: LevelKey) {
  if (!key.variant.startsWith("own-")) return undefined;
  const info = await api.variant(key.game, key.variant);
  return { info, level: info.published && (await catalogueApi.level(key)) };
}

interface Props extends LevelKey {
  /** For a result: only Like or Publish. */
  brief?: boolean;
  /** For the dialog that publishes it. */
  advice?: ComponentChildren;
}

/** A published level's entry with its controls, or the offer to publish one's own. Nothing for any other level. */
export function CataloguePanel({ brief, advice, ...key }: Props) {
  const inputs = [key.variant, useStore(currentPlayer)?.id, useStore(changes)];
  const { info, level } = useLoad(() => loadLevel(key), inputs).value ?? {};
  // A result changes the counts, and what the player may do.
  useEffect(() => {
    if (brief && key.variant.startsWith("own-")) onChange();
  }, []);

  if (!level) {
    if (!info?.collection) return null;
    return (
      <div class="catalogue-controls">
        {info.solved ? (
          <PublishButton {...key} title={info.title} advice={advice} onPublished={onChange} />
        ) : (
          <p class="muted">{words.publish.unsolved}</p>
        )}
      </div>
    );
  }
  const like = <LikeButton level={level} onChange={onChange} />;
  if (brief) return <div class="catalogue-controls">{like}</div>;
  return (
    <div class="catalogue-panel">
      <LevelTitle level={level} />
      <LevelAuthor level={level} />
      <LevelNote level={level} />
      <LevelCounts level={level} />
      <div class="catalogue-controls">
        {like}
        <WithdrawButton level={level} onChange={onChange} />
        <TakeDownButton level={level} onChange={onChange} />
        <ReportLevelButton level={level} />
      </div>
    </div>
  );
}
