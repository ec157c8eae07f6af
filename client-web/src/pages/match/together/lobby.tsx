import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../games/game";
import { useMatchTitle } from "../../../games/variants";
import { ticksPerSecond } from "../../../net/clock";
import type { Match, MatchStatus } from "../../../net/match";
import type { MatchLink } from "../../../net/match-link";
import { currentPlayer } from "../../../net/player";
import type { LobbyMessage } from "../../../protocol/server";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { labelledName } from "../../../text/names";
import { Button, LinkButton } from "../../../ui/controls/button";
import { GameArch } from "../../../ui/display/arch";
import { PlayerName } from "../../../ui/display/player-name";
import { mostSeats, paths, usePageTitle } from "../../../ui/navigation/router";
import { LookButton } from "../../look/button";
import { MatchNotice } from "../notice";
import { useSeconds } from "./clocks";
import { Invitation, ShortInvitation } from "./lobby-invitation";
import { Crowd, Seats, takenIn } from "./lobby-seats";
import { RepeatedWarning } from "./repeated";
import { togetherText } from "./text";
import "./lobby.css";

const words = togetherText.lobby;

function BeginsIn({ lobby }: { lobby: LobbyMessage }) {
  const toldAt = useMemo(() => performance.now(), [lobby]);
  const seconds = useSeconds(() => (lobby.ticks_left ?? 0) - ((performance.now() - toldAt) / 1000) * ticksPerSecond);
  return (
    <p class="figure" role="timer">
      {words.beginsIn(seconds)}
    </p>
  );
}

const canBegin = (lobby: LobbyMessage): boolean => takenIn(lobby) - lobby.away.length > 1;
const isLarge = ({ seats }: LobbyMessage): boolean => seats > mostSeats;

function awaited(lobby: LobbyMessage, hosting: boolean): string {
  const { quick, players, host, hosted_by, away } = lobby;
  if (quick) return words.seeking;
  const hostPlayer = hosted_by ?? players[host ?? -1];
  const hostName = hostPlayer && labelledName(hostPlayer);
  if (hostName && away.some((seat) => seat === host)) return words.hostAway(hostName);
  if (!canBegin(lobby) || !hostName) return words.alone;
  return hosting ? words.ready : words.hostStarts(hostName);
}

/** A button that has no use just now stays, so that none moves between two taps. */
function HostControls({ lobby, link }: { lobby: LobbyMessage; link: MatchLink }) {
  const full = takenIn(lobby) === lobby.seats;
  const bots = Math.min(isLarge(lobby) ? 10 : 1, lobby.seats - takenIn(lobby));
  return (
    <div class="lobby-controls">
      <Button
        primary
        icon="play"
        label={words.begin}
        aria-disabled={!canBegin(lobby)}
        onClick={() => link.command({ type: "begin" })}
      />
      <Button
        icon="plus"
        label={bots > 1 ? words.addBots(bots) : words.addBot}
        aria-disabled={full}
        onClick={() => link.command({ type: "add_bots", count: Math.max(1, bots) })}
      />
      <Button icon="bolt" label={words.fill} aria-disabled={full} onClick={() => link.command({ type: "add_bots" })} />
    </div>
  );
}

export interface LobbyToolsProps extends Pick<Props, "lobby" | "status" | "link"> {
  hosting: boolean;
}

interface Props {
  Tools?: FunctionComponent<LobbyToolsProps>;
  game: Game;
  match: Match;
  lobby: LobbyMessage;
  status: MatchStatus;
  link: MatchLink;
}

export function Lobby({ game, match, lobby, status, link, Tools }: Props) {
  const title = useMatchTitle(game, match.variant);
  const me = useStore(currentPlayer);
  const seated = match.seat !== null;
  const hosting = seated ? match.seat === lobby.host : lobby.hosted_by !== undefined && lobby.hosted_by.id === me?.id;
  const large = isLarge(lobby);
  const royale = game.together?.royale;
  const about = (royale?.id === match.variant ? royale : game.together)?.about;
  usePageTitle(title);
  return (
    <div class="page lobby" data-large={large}>
      <div class="lobby-title">
        <GameArch game={game} />
        <hgroup>
          <h1>{title}</h1>
          <p class="muted">
            <strong>{lobby.quick ? words.quick : words.private}.</strong> {about}
          </p>
        </hgroup>
      </div>
      <div class="lobby-halves">
        <section class="card stack lobby-room">
          <ShortInvitation lobby={lobby} />
          {hosting && <HostControls lobby={lobby} link={link} />}
          <MatchNotice status={status} link={link} />
          {/* A screen reader would never be done counting a crowd. */}
          <h2 aria-live={large ? "off" : "polite"}>{words.taken(takenIn(lobby), lobby.seats)}</h2>
          {lobby.ticks_left !== undefined && <BeginsIn lobby={lobby} />}
          {large && seated && me && (
            <div class="lobby-own">
              <p>
                {words.seatedAs}{" "}
                <PlayerName
                  player={lobby.players[match.seat ?? -1] ?? lobby.newest?.find(({ id }) => id === me.id) ?? me}
                />
              </p>
              <LookButton />
            </div>
          )}
          {!large && <Seats lobby={lobby} own={match.seat} />}
          <RepeatedWarning game={game.id} players={lobby.players} />
          {lobby.ticks_left === undefined && (
            <p class="muted lobby-awaited" aria-live="polite">
              {awaited(lobby, hosting)}
            </p>
          )}
          {Tools && <Tools lobby={lobby} status={status} link={link} hosting={hosting} />}
          {lobby.locked && (
            <p role="status">
              <strong>{text.problems.lobby_locked}</strong>
            </p>
          )}
          {large && <Crowd lobby={lobby} own={me?.id} />}
          {!large && seated && <LookButton />}
          {(seated || hosting) && <LinkButton quiet label={words.leave} href={paths.together} />}
          {!seated && !hosting && !lobby.locked && !status.problem && (
            <LinkButton primary label={words.sit} href={paths.match(match.id)} />
          )}
        </section>
        <Invitation lobby={lobby} />
      </div>
    </div>
  );
}
