import { useRef } from "preact/hooks";
import { useTopic } from "../../net/topic";
import type { Player } from "../../protocol/common";
import type { NowPlayingBody } from "../../protocol/http";
import { text } from "../../text";
import { labelledName } from "../../text/names";
import { LinkButton } from "../../ui/controls/button";
import { Avatar } from "../../ui/display/avatar";
import { PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { NotFoundPage } from "../not-found";
import { stakesText } from "../stakes/text";
import { WatchedMatch } from "./watched-match";

function Away({ player }: { player: Player }) {
  usePageTitle(labelledName(player));
  return (
    <div class="page narrow player-away">
      <div class="empty">
        <Avatar player={player} />
        <h1 class="empty-title">{stakesText.notPlaying(labelledName(player))}</h1>
        <p class="muted">{stakesText.comesHere}</p>
        <div class="button-row">
          <LinkButton label={stakesText.profile} href={paths.player(player.id)} />
          <LinkButton label={text.result.watchMore} href={paths.live} />
        </div>
      </div>
    </div>
  );
}

/** Whatever a player is playing. Each match stays on show until their next begins. */
export function PlayerLivePage({ id }: { id: string }) {
  const { value, problem } = useTopic<NowPlayingBody>(`/players/${encodeURIComponent(id)}/live`);
  const shown = useRef<string>();
  shown.current = value?.match?.id ?? shown.current;
  if (problem === "unknown_player") return <NotFoundPage hint={text.problems.unknown_player} />;
  if (!value) return <PendingPage problem={problem} />;
  if (!shown.current) return <Away player={value.player} />;
  const waiting = (
    <p class="next-match" role="status">
      <strong>{stakesText.notPlaying(labelledName(value.player))}</strong>
      {stakesText.comesHere}
    </p>
  );
  return (
    <WatchedMatch key={shown.current} id={shown.current} note={!value.match && waiting} afterwards={() => waiting} />
  );
}
