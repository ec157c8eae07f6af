import type { Game } from "../../games/game";
import { raceFigure, summary } from "../../games/measures";
import { findGame } from "../../games/registry";
import { useMatchTitle } from "../../games/variants";
import { useLoad } from "../../net/load";
import type { AdminResult } from "../../protocol/http";
import { text } from "../../text";
import { formatDate } from "../../text/format";
import { useAction } from "../../ui/controls/action";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { adminApi } from "./api";
import { PlayerLink } from "./player-link";
import { Review } from "./review";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.result;
const mostNamed = 8;

export function ResultSummary({ game, result: { variant, seats, finished_at } }: { game: Game; result: AdminResult }) {
  const title = useMatchTitle(game, variant);
  return (
    <div>
      <p class="muted">
        {title} · {formatDate(finished_at)}
      </p>
      {seats.slice(0, mostNamed).map(({ seat, player, measures }) => (
        <p key={seat} class="admin-names">
          <PlayerLink player={player} />
          <strong>{seats.length > 1 ? raceFigure(game, measures) : summary(game, measures)}</strong>
        </p>
      ))}
      {seats.length > mostNamed && <p class="muted">{adminText.now.others(seats.length - mostNamed)}</p>}
    </div>
  );
}

function OneResult({ match }: { match: string }) {
  const loaded = useLoad(() => adminApi.result(match), []);
  const { reason, run } = useAction();
  const game = findGame(loaded.value?.game);
  const unranked = loaded.value?.seats.every((seat) => seat.unranked) && loaded.value.seats[0]?.unranked;
  return (
    <TitledCard title={words.heading}>
      <Awaited loaded={loaded}>
        {(result) =>
          game && (
            <>
              <ResultSummary game={game} result={result} />
              <Review game={game} result={result} />
              <p role="status">{unranked && `${text.result.unranked} ${text.result.why[unranked]}`}</p>
              {!unranked && (
                <ConfirmButton
                  icon="cross"
                  label={words.strike}
                  question={words.confirmStrike}
                  onConfirm={() => run(() => adminApi.strike(match).then(loaded.reload))}
                />
              )}
            </>
          )
        }
      </Awaited>
      {reason && <Notice message={reason} />}
    </TitledCard>
  );
}

/** It has no tab. Players, replays and the log lead to it. */
export const resultSection: AdminSection = {
  id: "results",
  name: words.heading,
  View: ({ item = "-" }) => <OneResult key={item} match={item} />,
};
