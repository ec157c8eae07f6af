import { useMemo } from "preact/hooks";
import type { Game, GameView, KeyHelp, WideView } from "../../games/game";
import { useGameKeys } from "../../games/keys";
import { raceFigure, summary } from "../../games/measures";
import { PlaybackControls } from "../../games/puzzle/playback-controls";
import { puzzleText } from "../../games/puzzle/text";
import { Tool } from "../../games/puzzle/tool";
import { useMatchTitle } from "../../games/variants";
import { apiRoot } from "../../net/api";
import type { Match } from "../../net/match";
import { currentPlayer } from "../../net/player";
import type { FramesBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { formatNumber, formatTicks } from "../../text/format";
import { LinkButton } from "../../ui/controls/button";
import { CopyLink } from "../../ui/controls/copy-link";
import { Gauge } from "../../ui/display/gauge";
import { PlayerName } from "../../ui/display/player-name";
import { Rank } from "../../ui/display/rank";
import { Notice } from "../../ui/display/states";
import { WhyUnranked } from "../../ui/display/why-unranked";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { Help } from "../match/help";
import { MatchPicture, pictureAspect } from "../match/match-picture";
import { matchText } from "../match/text";
import { byRank, fewPlaces } from "../match/together/few-places";
import { FollowSelect } from "../match/together/follow";
import { togetherText } from "../match/together/text";
import { MatchTools } from "../match/tools";
import { matchToReport, ReportButton } from "../reports/button";
import { type Playback, usePlayback } from "./playback";
import { replayText } from "./text";
import "./replay-player.css";

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];
const jumpsInAll = 10;

function Controls({ playback, ticks }: { playback: Playback; ticks: number }) {
  const { index, frame, waiting, playing, speed } = useStore(playback.position);
  const { last } = playback;
  const jump = Math.ceil(last / jumpsInAll);
  const speedBy = (steps: number) => speeds[speeds.indexOf(playback.position.value.speed) + steps];
  const changeSpeed = (steps: number) => playback.setSpeed(speedBy(steps) ?? playback.position.value.speed);
  const playOrPause = () => (playback.position.value.playing ? playback.pause() : playback.play());
  const stepBy = (steps: number) => ({
    press: () => playback.seek(playback.position.value.index + steps),
    repeats: true,
  });
  useGameKeys({
    Space: { press: playOrPause, leftTo: ":is(.match-tools, .match-footer) button" },
    ArrowLeft: stepBy(-1),
    ArrowRight: stepBy(1),
    ArrowDown: stepBy(-jump),
    ArrowUp: stepBy(jump),
    Home: stepBy(-last),
    End: stepBy(last),
    Minus: { press: () => changeSpeed(-1) },
    Equal: { press: () => changeSpeed(1) },
  });
  return (
    <>
      <p class="replay-player-position">
        <strong>{replayText.step(index, last)}</strong>
        <span class="muted">{waiting ? text.loading : `${formatTicks(frame.tick)} / ${formatTicks(ticks)}`}</span>
      </p>
      <PlaybackControls
        step={index}
        last={last}
        playing={playing}
        labels={replayText.controls}
        onShow={(step) => playback.seek(step)}
        onPlayOrPause={playOrPause}
      >
        <Tool icon="minus" label={puzzleText.slower} shortcut="-" idle={!speedBy(-1)} onPress={() => changeSpeed(-1)} />
        <output aria-label={replayText.speedLabel}>{replayText.speed(speed)}</output>
        <Tool icon="plus" label={puzzleText.faster} shortcut="=" idle={!speedBy(1)} onPress={() => changeSpeed(1)} />
      </PlaybackControls>
    </>
  );
}

/** The clock beside the slider shows the whole match, of which a result's time may count only a part. */
function TimeNote({ opening: { seats }, view }: Pick<Props, "opening" | "view">) {
  const ticks = seats.length === 1 ? seats[0]?.measures.ticks : undefined;
  if (ticks === undefined || !("explainTime" in view)) return null;
  return (
    <p class="muted replay-player-note">
      {view.explainTime?.(formatTicks(ticks))} {replayText.wholeMatch}
    </p>
  );
}

const keyHelp: KeyHelp[] = [
  { does: replayText.keys.play, keys: [text.keys.space] },
  { does: replayText.keys.step, keys: ["←", "→"] },
  { does: replayText.keys.jump, keys: ["↓", "↑"] },
  { does: replayText.keys.speed, keys: ["-", "="] },
  { does: replayText.keys.ends, keys: ["Home", "End"], rare: true },
];

interface Props {
  id: string;
  opening: FramesBody;
  game: Game;
  view: GameView | WideView;
}

function Outcome({ opening: { seats }, players, game, view }: Omit<Props, "id"> & Pick<Match, "players">) {
  const several = seats.length > 1;
  const Mark = several && "arena" in view ? view.arena?.Mark : undefined;
  const me = useStore(currentPlayer);
  const rows = useMemo(() => fewPlaces(byRank(seats), 5, me?.id), [me]);
  return (
    <ul class="replay-player-outcome" aria-label={replayText.outcome}>
      {rows.map(([seat, { player, rank, measures }]) => (
        <li key={seat}>
          {several && <Rank rank={rank} />}
          {Mark && <Mark players={players} seat={seat} />}
          <PlayerName player={player} link brief={rows.length > 4} />
          <strong>{several ? raceFigure(game, measures) : summary(game, measures)}</strong>
        </li>
      ))}
    </ul>
  );
}

/** A finished match, played back in the layout of a match. Every picture is a frame from the server. */
export function ReplayPlayer({ id, opening, game, view }: Props) {
  const { playback, match, follows, problem } = usePlayback(id, opening);
  const title = useMatchTitle(game, opening.variant);
  const { players } = match;
  const alive = "arena" in view ? view.arena?.alive(match) : undefined;
  const report = useMemo(() => <ReportButton things={matchToReport(id, opening)} />, []);
  usePageTitle(replayText.title(title));

  return (
    <div class="match-layout replay-player" style={{ "--aspect": pictureAspect(view, match) }}>
      <div class="match-title">
        <h1>{title}</h1>
        <p class="tag">{replayText.replay}</p>
        <MatchTools title={matchText.keys} watching>
          <Help view={{ keyHelp }} label={replayText.replay} whole />
        </MatchTools>
      </div>
      {match.players.length === 1 && (
        <dl class="gauges">
          <view.Gauges match={match} />
        </dl>
      )}
      {alive !== undefined && (
        <dl class="gauges">
          <Gauge label={togetherText.alive}>{formatNumber(alive)}</Gauge>
        </dl>
      )}
      <div class="board-area">
        <MatchPicture match={match} />
      </div>
      <div class="match-panel">
        {problem && <Notice message={`${text.problems[problem]} ${text.retrying}`} />}
        <Controls playback={playback} ticks={opening.ticks} />
        {alive !== undefined && (
          <FollowSelect players={players} follows={follows} onFollow={(seat) => playback.follow(seat)} />
        )}
        <Outcome opening={opening} players={players} game={game} view={view} />
        <WhyUnranked {...opening} />
        <TimeNote opening={opening} view={view} />
        {report}
        <div class="match-footer">
          {match.players.length <= 4 && <Help view={{ keyHelp }} />}
          <LinkButton
            quiet
            icon="down"
            label={replayText.download}
            href={`${apiRoot}/matches/${id}/replay`}
            download={`${game.id}-${id}.json`}
          />
          <CopyLink label={replayText.copyLink} path={paths.replay(id)} />
        </div>
      </div>
    </div>
  );
}
