import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../games/game";
import { daily, findVariant, matchTitle } from "../../games/variants";
import { useLoad } from "../../net/load";
import type { MatchRequest } from "../../net/match";
import { currentPlayer, refreshPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button, LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { GameArch } from "../../ui/display/arch";
import { Awaited, PendingPage } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { LogInButton } from "../account/log-in-button";
import { andBack } from "../account/way-back";
import { MatchPage } from "../match/page";
import { NotFoundPage } from "../not-found";
import { Countdown } from "./countdown";
import { dailyText } from "./text";
import { useToday } from "./today";
import "./daily.css";

function StartCard({ game, onEnter }: { game: Game; onEnter(request: MatchRequest): void }) {
  const today = useToday();
  const player = useStore(currentPlayer);
  // The view loads first, so that no countdown runs unseen.
  const ready = useLoad(() => Promise.all([game.loadView(), refreshPlayer()]), []);
  const challenge = today.value?.challenges.find((challenge) => challenge.game === game.id);
  const ownTry = ready.value && challenge?.try;
  const variant = findVariant(game, challenge?.variant);
  const title = matchTitle(game, daily);
  usePageTitle(title);
  useLayoutEffect(() => {
    if (ownTry) onEnter({ type: "join", match: ownTry.match });
  }, [ownTry]);

  if (today.value && !challenge) return <NotFoundPage hint={dailyText.none} />;
  const problem = today.problem ?? ready.problem;
  if (!ready.value || !today.value) return <PendingPage problem={problem} />;
  const start = () => onEnter({ type: "start", game: game.id, daily: true });
  return (
    <div class="page narrow">
      <Awaited loaded={{ value: today.value, problem }}>
        {(today) => (
          <div class="card stack daily-start">
            <GameArch game={game} />
            <hgroup>
              <h1>{title}</h1>
              <p class="daily-date">{dailyText.today(today.day)}</p>
            </hgroup>
            {variant && (
              <p>
                <strong>{variant.name}</strong>
                <br />
                {variant.about}
              </p>
            )}
            <Countdown today={today} />
            <PauseButton of="updates" />
            <ul>
              {dailyText.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
            {player && !player.guest ? (
              <div class="button-row">
                <LinkButton label={dailyText.notNow} href={paths.daily} />
                <Button primary label={dailyText.start} onClick={start} />
              </div>
            ) : (
              <>
                <strong>{dailyText.needsAccount}</strong>
                <div class="button-row">
                  <LogInButton />
                  <LinkButton primary label={text.account.create} href={andBack(paths.account)} />
                </div>
              </>
            )}
          </div>
        )}
      </Awaited>
    </div>
  );
}

/** Goes back to today's try if there is one. Only a press of the button starts it, since that spends it. */
export function DailyPlayPage({ game }: { game: Game }) {
  const [request, setRequest] = useState<MatchRequest>();
  return request ? <MatchPage request={request} /> : <StartCard game={game} onEnter={setRequest} />;
}
