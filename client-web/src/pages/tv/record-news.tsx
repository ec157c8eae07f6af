import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { measuresBy, showMeasure } from "../../games/measures";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import type { Highlight } from "../../protocol/http";
import { Icon } from "../../ui/display/icon";
import { PlayerName } from "../../ui/display/player-name";
import { tvText } from "./text";

const shownMs = 7000;
/** In a busy hall, older news is dropped. */
const mostWaiting = 3;
const mostRemembered = 100;

function News({ game, record }: { game: Game; record: Highlight }) {
  const [measure = game.measures[0]] = measuresBy(game, record.by);
  return (
    <div class="tv-record">
      <p>
        <Icon name="cup" /> {tvText.record} · {useMatchTitle(game, record.variant)}
      </p>{" "}
      <PlayerName player={record.player} picture />{" "}
      <strong>
        {showMeasure(measure, record.measures)} <small>{measure.label}</small>
      </strong>
    </div>
  );
}

/** Announces one after another each of the `records`, the newest first, that was not among them at the start. */
export function RecordNews({ records }: { records: Highlight[] }) {
  const [told, setTold] = useState(() => records.map(({ match }) => match));
  const [current, setCurrent] = useState<string>();
  const untold = records.slice(0, mostWaiting).filter(({ match }) => !told.includes(match));
  const record = records.find(({ match }) => match === current) ?? untold.at(-1);
  const game = record && findGame(record.game);

  useEffect(() => {
    if (!record) return;
    const passed = records.slice(records.indexOf(record)).map(({ match }) => match);
    setCurrent(record.match);
    setTold([...new Set([...passed, ...told])].slice(0, mostRemembered));
    const timer = setTimeout(() => setCurrent(undefined), shownMs);
    return () => clearTimeout(timer);
  }, [record?.match]);

  return (
    <div class="tv-news" role="status">
      {game && <News key={record.match} game={game} record={record} />}
    </div>
  );
}
