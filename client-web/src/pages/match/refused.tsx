import { text } from "../../text";
import { Empty } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";

/** Says why a player got no seat. If there is a `match`, they can watch it instead. */
export function Refused({ reason, match, onRetry }: { reason: string; match?: string; onRetry?(): void }) {
  usePageTitle(text.together.noSeat);
  return (
    <div class="page" role="alert">
      <h1 class="visually-hidden">{text.together.noSeat}</h1>
      <Empty icon={match ? "eye" : "question"} title={text.together.noSeat} hint={reason}>
        <div class="button-row">
          {onRetry && (
            <button type="button" class="button" onClick={onRetry}>
              {text.tryAgain}
            </button>
          )}
          {match && (
            <a class="button primary" href={paths.watch(match)}>
              {text.together.watchInstead}
            </a>
          )}
          <a class={match ? "button" : "button primary"} href={paths.together}>
            {text.together.findAnother}
          </a>
        </div>
      </Empty>
    </div>
  );
}
