import { text } from "../../text";
import { Button, LinkButton } from "../../ui/controls/button";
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
          {onRetry && <Button label={text.tryAgain} onClick={onRetry} />}
          {match && <LinkButton primary label={text.together.watchInstead} href={paths.watch(match)} />}
          <LinkButton primary={!match} label={text.together.findAnother} href={paths.together} />
        </div>
      </Empty>
    </div>
  );
}
