import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { headline, score } from "../../games/measures";
import { snake } from "../../games/snake";
import { useSharedAddress } from "../../net/address";
import { api, type Period, periods } from "../../net/api";
import { useStandings } from "../../net/leaderboard";
import { useLoad } from "../../net/load";
import { useMatch } from "../../net/match";
import { paused } from "../../net/paused";
import { useStore } from "../../net/store";
import type { State } from "../../protocol/games/snake";
import { text } from "../../text";
import { Icon } from "../../ui/icon";
import { useKeys } from "../../ui/keys";
import { LanguageSwitch } from "../../ui/language-switch";
import { useWindowEvent } from "../../ui/listen";
import { Logo } from "../../ui/logo";
import { OnlyHere } from "../../ui/only-here";
import { PauseButton } from "../../ui/pause-button";
import { PlayerName } from "../../ui/player-name";
import { QrCode } from "../../ui/qr-code";
import { Rank } from "../../ui/rank";
import { paths, usePageTitle } from "../../ui/router";
import { Empty, Failure, TurnedAway } from "../../ui/states";
import { Tabs } from "../../ui/tabs";
import { useTabVisible } from "../../ui/visible";
import { Scene } from "../match/scene";
import { Director } from "./director";
import { watchText } from "./text";
import "./tv.css";

const pollMs = 2000;
const leaders = 10;

function Run({ id, director }: { id: string; director: Director }) {
  const [{ match, result }] = useMatch({ type: "watch", match: id });
  const state = match?.state as State | undefined;
  const player = match?.players[0];
  const over = result !== undefined || state?.phase === "over";
  useLayoutEffect(() => {
    if (over) director.ended();
  }, [over]);
  return (
    <>
      <div class="tv-stage">{match && <Scene match={match} />}</div>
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
  const director = useMemo(() => new Director(), []);
  async function chooseRun() {
    const { matches } = await api.bestLiveRuns(snake.id);
    const solo = matches.filter(({ players }) => players.length === 1);
    return director.choose(solo) ?? null;
  }
  const { value: run, problem } = useLoad(chooseRun, [], pollMs);
  return (
    <>
      {run && <Run key={run} id={run} director={director} />}
      {run === null && (
        <div class="tv-stage">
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
        <div class="tv-stage">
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
