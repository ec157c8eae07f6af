import { useMemo } from "preact/hooks";
import { findGame } from "../../games/registry";
import { snake } from "../../games/snake";
import type { Period } from "../../net/api";
import { useTopic } from "../../net/topic";
import type { HighlightsBody, LiveMatch } from "../../protocol/http";
import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Icon } from "../../ui/display/icon";
import { Empty, Failure } from "../../ui/display/states";
import { useTicking } from "../../ui/hooks/ticking";
import { useTabVisible } from "../../ui/hooks/visible";
import { paths } from "../../ui/navigation/router";
import { useLiveMatches } from "../live";
import { Chooser, type Item } from "./chooser";
import { Leaders } from "./leaders";
import { RecordNews } from "./record-news";
import { LiveShow, ReplayShow } from "./show";
import { tvText } from "./text";

/** Watching a game with spoilers can cost a ranking. */
const isOtherGame = ({ game }: LiveMatch) => game !== snake.id && findGame(game)?.spoilers !== true;

/** A quick match's lobby is open to anybody. A private one and its code are for its host to show. */
function QuickLobby() {
  const waiting = useLiveMatches(`?state=waiting&game=${snake.id}&limit=1`).value?.matches[0]?.people;
  if (!waiting) return null;
  return (
    <a class="tv-lobby" href={paths.quickMatch(snake.id)}>
      <Icon name="bolt" />
      {tvText.quickLobby(waiting)}
    </a>
  );
}

function LeadersOf({ item, period }: { item?: Item; period: Period }) {
  const [game, variant] = [findGame(item?.game ?? "") ?? snake, item?.variant ?? snake.variants[0].id];
  return item?.shared ? null : <Leaders game={game} variant={variant} period={period} />;
}

function Watching({ period }: { period: Period }) {
  const chooser = useMemo(() => new Chooser(), []);
  const snakes = useLiveMatches(`?game=${snake.id}&order=best&limit=50`);
  const others = useLiveMatches("?limit=10").value?.matches.filter(isOtherGame);
  const highlights = useTopic<HighlightsBody>("/highlights");
  // A time on the screen runs out even while the lists stay the same.
  useTicking(() => Math.floor(performance.now() / 500));

  // Until all have answered, a house bot could be taken for the best that there is.
  const live = snakes.value && others && [...snakes.value.matches, ...others];
  const ready = live && (highlights.value || highlights.problem);
  const item = ready
    ? chooser.choose({ live, replays: highlights.value?.replays ?? [] }, performance.now())
    : undefined;
  const onEnd = () => chooser.ended(performance.now());
  return (
    <>
      {item?.replay && <ReplayShow key={chooser.cut} replay={item.replay} onEnd={onEnd} />}
      {item && !item.replay && <LiveShow key={chooser.cut} id={item.id} onEnd={onEnd} />}
      {ready && !item && (
        <div class="tv-board-area">
          <Empty icon="tv" title={tvText.waiting} hint={tvText.waitingHint} />
        </div>
      )}
      <LeadersOf item={item} period={period} />
      <QuickLobby />
      {highlights.value && <RecordNews records={highlights.value.records} />}
      {snakes.problem && <Failure problem={snakes.problem} />}
    </>
  );
}

/** All that the TV shows beside its bar. It watches nothing while it is paused or hidden. */
export function TvContent({ period }: { period: Period }) {
  const still = useStore(paused);
  if (useTabVisible() && !still) return <Watching period={period} />;
  return (
    <>
      <div class="tv-board-area">
        <Empty icon="pause" title={text.pause.paused} hint={text.pause.pausedHint} />
      </div>
      <LeadersOf period={period} />
    </>
  );
}
