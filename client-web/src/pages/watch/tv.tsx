import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { headline, score } from "../../games/measures";
import { snake } from "../../games/snake";
import { useSharedAddress } from "../../net/address";
import { type Period, periods } from "../../net/api";
import { useStandings } from "../../net/leaderboard";
import { useMatch } from "../../net/match";
import type { State } from "../../protocol/games/snake";
import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LanguageSwitch } from "../../ui/controls/language-switch";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { Icon } from "../../ui/display/icon";
import { Logo } from "../../ui/display/logo";
import { OnlyHere } from "../../ui/display/only-here";
import { PlayerName } from "../../ui/display/player-name";
import { QrCode } from "../../ui/display/qr-code";
import { Rank } from "../../ui/display/rank";
import { Empty, Failure, TurnedAway } from "../../ui/display/states";
import { useWindowEvent } from "../../ui/hooks/listen";
import { useTicking } from "../../ui/hooks/ticking";
import { useTabVisible } from "../../ui/hooks/visible";
import { useKeys } from "../../ui/input/keys";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { useLiveMatches } from "../live";
import { MatchPicture } from "../match/match-picture";
import { RunChooser } from "./run-chooser";
import { watchText } from "./text";
import "./tv.css";

const leaders = 10;

function Run({ id, chooser }: { id: string; chooser: RunChooser }) {
  const [{ match, result }] = useMatch({ type: "watch", match: id });
  const state = match?.state as State | undefined;
  const player = match?.players[0];
  const over = result !== undefined || state?.phase === "over";
  useLayoutEffect(() => {
    if (over) chooser.ended();
  }, [over]);
  return (
    <>
      <div class="tv-board-area">{match && <MatchPicture match={match} />}</div>
      {player && (
        <div class="tv-run">
          <p class="tv-light" data-over={over}>
            {over ? watchText.over : watchText.live}
          </p>
          <h2>
            <PlayerName player={player} />
          </h2>
          <dl>
            <dt>{score.label}</dt>
            <dd>{score.format(state?.snakes[0]?.score ?? 0)}</dd>
          </dl>
        </div>
      )}
    </>
  );
}

function Programme() {
  const chooser = useMemo(() => new RunChooser(), []);
  const { value, problem } = useLiveMatches(`?game=${snake.id}&order=best`);
  // A run's time on the screen ends even while the list stays the same.
  useTicking(() => Math.floor(performance.now() / 1000));
  const run = value && (chooser.choose(value.matches.filter(({ players }) => players.length === 1)) ?? null);
  return (
    <>
      {run && <Run key={run} id={run} chooser={chooser} />}
      {run === null && (
        <div class="tv-board-area">
          <Empty icon="tv" title={watchText.waiting} hint={watchText.waitingHint} />
        </div>
      )}
      {problem && <Failure problem={problem} />}
    </>
  );
}

function Leaders({ period }: { period: Period }) {
  const { value } = useStandings(snake.id, snake.variants[0].id, { period });
  const entries = value?.top.filter(({ player }) => !player.guest).slice(0, leaders);
  if (entries?.length === 0) return <p class="muted">{text.leaderboard.emptyHint}</p>;
  return (
    <ul>
      {entries?.map((entry) => (
        <li key={entry.player.id}>
          <Rank {...entry} />
          <bdi>{entry.player.name}</bdi>
          <strong>{headline(snake, entry.measures)}</strong>
        </li>
      ))}
    </ul>
  );
}

/** A long name shrinks to fit its line, and the port goes whole to the next if need be. */
function Host({ url: { hostname, port } }: { url: URL }) {
  return (
    <strong style={{ "--characters": String(hostname.length) }}>
      {hostname}
      {port && <span class="tv-port">:{port}</span>}
    </strong>
  );
}

function Invitation() {
  const address = useSharedAddress();
  return (
    <>
      {address && (
        <p>
          {watchText.playAt} <Host url={new URL(address.origin)} />
          {address.onlyHere && <OnlyHere />}
        </p>
      )}
      <QrCode address={address?.origin} />
    </>
  );
}

function FullScreenButton() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  const toggle = () =>
    (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  const label = full ? watchText.leaveFullScreen : watchText.fullScreen;
  useWindowEvent("fullscreenchange", () => setFull(Boolean(document.fullscreenElement)));
  useKeys({ KeyF: { press: toggle } });
  return (
    <button type="button" class="button quiet" aria-label={label} aria-keyshortcuts="F" title={label} onClick={toggle}>
      <Icon name="select" />
    </button>
  );
}

/** Keeps a projector from going dark. Browsers offer this only over https and on localhost. */
function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    const lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}

export function TvPage({ period }: { period: Period }) {
  const visible = useTabVisible();
  const still = useStore(paused);
  const tabs = periods.map((id) => ({
    name: text.leaderboard.periods[id],
    href: paths.tv(id),
    current: id === period,
  }));
  usePageTitle(watchText.openTv);
  useAwakeScreen(visible);
  return (
    <div class="tv">
      <h1 class="visually-hidden">{watchText.openTv}</h1>
      <div class="tv-bar">
        <a class="logo" href={paths.live} aria-label={watchText.leave}>
          <Logo />
        </a>
        <LanguageSwitch />
        <PauseButton of="motion" />
        {document.fullscreenEnabled && <FullScreenButton />}
        <Invitation />
      </div>
      {visible && !still && <Programme />}
      {still && (
        <div class="tv-board-area">
          <Empty icon="pause" title={text.pause.paused} hint={text.pause.pausedHint} />
        </div>
      )}
      <TurnedAway />
      <section class="tv-leaders" aria-label={text.result.leaderboard}>
        <Tabs label={text.leaderboard.period} tabs={tabs} />
        <Leaders key={period} period={period} />
      </section>
    </div>
  );
}
