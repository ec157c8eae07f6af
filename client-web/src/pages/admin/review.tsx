import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { PlaybackControls } from "../../games/puzzle/playback-controls";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import type { AdminResult, FramesBody } from "../../protocol/http";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { Awaited, Notice } from "../../ui/display/states";
import { MatchPicture } from "../match/match-picture";
import { usePlayback } from "../replay/playback";
import { replayText } from "../replay/text";
import { describeToBeat } from "../shown/level";
import { shownText } from "../shown/text";
import { adminApi } from "./api";
import { adminText } from "./text";
import { TimingChart } from "./timing-chart";

const speeds = [1, 4, 16];

interface ReplayProps {
  match: string;
  onTick(tick: number): void;
}

function Player({ match, opening, onTick }: ReplayProps & { opening: FramesBody }) {
  const { playback, match: shown, index, frame, playing, speed, problem } = usePlayback(match, opening);
  useLayoutEffect(() => onTick(frame.tick), [frame]);

  return (
    <>
      <div class="review-board">
        <MatchPicture match={shown} />
      </div>
      {problem && <Notice message={`${text.problems[problem]} ${text.retrying}`} />}
      <PlaybackControls
        step={index}
        last={playback.last}
        playing={playing}
        labels={replayText.controls}
        onShow={(step) => playback.seek(step)}
        onPlayOrPause={() => (playing ? playback.pause() : playback.play())}
      >
        {speeds.map((each) => (
          <Button
            key={each}
            label={replayText.speed(each)}
            aria-pressed={each === speed}
            onClick={() => playback.setSpeed(each)}
          />
        ))}
      </PlaybackControls>
    </>
  );
}

function LoadedReplay(props: ReplayProps) {
  const loaded = useLoad(() => api.frames(props.match, 0), []);
  return <Awaited loaded={loaded}>{(opening) => <Player {...props} opening={opening} />}</Awaited>;
}

/** A solution costs an admin what it costs anybody, so they are asked first. */
function Replay({ game, ...props }: ReplayProps & { game: Game }) {
  const [agreed, setAgreed] = useState(false);
  return (
    <Awaited loaded={useLoad(() => api.cost(props.match), [])}>
      {({ replay }) =>
        replay && !agreed ? (
          <>
            <p>{shownText.replay(describeToBeat(game, replay))}</p>
            <Button label={shownText.agree.replay} onClick={() => setAgreed(true)} />
          </>
        ) : (
          <LoadedReplay {...props} />
        )
      }
    </Awaited>
  );
}

/** A match's replay beside the timing of one seat's inputs. */
export function Review({ game, result: { match, seats } }: { game: Game; result: AdminResult }) {
  const people = seats.filter(({ player }) => !player.house);
  const [seat, setSeat] = useState(people[0]?.seat ?? 0);
  const [tick, setTick] = useState<number>();
  const timing = useLoad(() => adminApi.timing(match, seat), [seat]);
  const choice = useMemo(
    () => (
      <label class="field">
        {adminText.result.seat}
        <select class="input" value={seat} onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}>
          {people.map((each) => (
            <option key={each.seat} value={each.seat}>
              {each.player.name}
            </option>
          ))}
        </select>
      </label>
    ),
    [seat],
  );
  if (timing.problem === "replay_expired") return <p class="muted">{text.problems.replay_expired}</p>;
  return (
    <div class="review">
      <div class="stack">
        <Replay game={game} match={match} onTick={setTick} />
      </div>
      <div class="stack">
        {people.length > 1 && choice}
        <Awaited loaded={timing}>{(value) => <TimingChart timing={value} tick={tick} />}</Awaited>
      </div>
    </div>
  );
}
