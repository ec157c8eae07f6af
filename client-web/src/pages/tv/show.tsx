import { useLayoutEffect } from "preact/hooks";
import { api } from "../../net/api";
import { ticksPerSecond } from "../../net/clock";
import { useLoad } from "../../net/load";
import { useMatch } from "../../net/match-link";
import type { FramesBody, Highlight } from "../../protocol/http";
import { formatDate } from "../../text/format";
import { roundOf } from "../match/together/clocks";
import { usePlayback } from "../replay/playback";
import { Screen } from "./screen";
import { tvText } from "./text";

/** Of a longer run, only the end is shown. */
const longestReplayTicks = 120 * ticksPerSecond;

function useEnd(over: boolean, onEnd: () => void): void {
  useLayoutEffect(() => {
    if (over) onEnd();
  }, [over]);
}

export function LiveShow({ id, onEnd }: { id: string; onEnd(): void }) {
  const [{ match, result, problem }] = useMatch({ type: "watch", match: id });
  const phase = match && roundOf(match).phase;
  const over = result !== undefined || phase === "over";
  useEnd(over || problem === "unknown_match", onEnd);
  if (!match) return null;
  if (match.players.every(({ house }) => house)) return <Screen match={match} light="house" note={tvText.standIn} />;
  const light = over ? "over" : phase === "paused" ? "paused" : "live";
  return <Screen match={match} result={result} light={light} />;
}

interface ReplayProps {
  replay: Highlight;
  onEnd(): void;
}

function Replay({ replay, opening, onEnd }: ReplayProps & { opening: FramesBody }) {
  const { playback, match, index, waiting, problem } = usePlayback(replay.match, opening, (opened) => {
    opened.seek(Math.floor(opened.last * (1 - longestReplayTicks / opening.ticks)));
    opened.play();
  });
  useEnd(index === playback.last || problem !== undefined, onEnd);

  if (waiting) return null;
  return <Screen match={match} light="replay" note={tvText.played(formatDate(replay.finished_at))} />;
}

export function ReplayShow({ replay, onEnd }: ReplayProps) {
  const { value, problem } = useLoad(() => api.frames(replay.match, 0), []);
  useEnd(problem !== undefined, onEnd);
  return value ? <Replay replay={replay} opening={value} onEnd={onEnd} /> : null;
}
