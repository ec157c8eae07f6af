import { currentPlayer } from "../../net/current-player";
import type { CatalogueLevel } from "../../protocol/http";
import { useStore } from "../../state/store";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Notice } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { useIsAdmin } from "../admin/access";
import { ReportButton } from "../reports/button";
import { catalogueApi } from "./api";
import { catalogueText as words } from "./text";
import "./catalogue.css";

/** Each control shows itself only to those who may use it, and calls `onChange` when it has changed the level. */
interface Props {
  level: CatalogueLevel;
  onChange(): void;
}

export function LikeButton({ level, onChange }: Props) {
  const player = useStore(currentPlayer);
  const { busy, reason, run } = useAction();
  if (!player || !level.solved || level.author?.id === player.id) return null;
  if (player.guest) return <a href={paths.account}>{words.likeNeedsAccount}</a>;
  const toggle = () => run(() => catalogueApi.setLike(level, !level.liked).then(onChange));
  return (
    <>
      <Button class="catalogue-like" aria-pressed={level.liked} aria-busy={busy} onClick={toggle}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 20C6 15.5 3 12.5 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3.5-3 6.5-9 11z" />
        </svg>
        {words.like}
      </Button>
      {reason && <Notice message={reason} />}
    </>
  );
}

export function ReportLevelButton({ level: { game, variant, author } }: Pick<Props, "level">) {
  const player = useStore(currentPlayer);
  if (player && author?.id === player.id) return null;
  return <ReportButton things={[{ kind: "level", subject: `${game}/${variant}`, label: words.report }]} />;
}

function RemoveButton({ label, question, remove }: { label: string; question: string; remove(): Promise<void> }) {
  const { reason, run } = useAction();
  return (
    <>
      <ConfirmButton icon="cross" label={label} question={question} onConfirm={() => run(remove)} />
      {reason && <Notice message={reason} />}
    </>
  );
}

export function WithdrawButton({ level, onChange }: Props) {
  const player = useStore(currentPlayer);
  if (!player || level.author?.id !== player.id) return null;
  const remove = () => catalogueApi.withdraw(level).then(onChange);
  return <RemoveButton label={words.withdraw} question={words.confirmWithdraw} remove={remove} />;
}

export function TakeDownButton({ level, onChange }: Props) {
  if (!useIsAdmin().value) return null;
  const remove = () => catalogueApi.takeDown(level).then(onChange);
  return <RemoveButton label={words.takeDown} question={words.confirmTakeDown} remove={remove} />;
}
