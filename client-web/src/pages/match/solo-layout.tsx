import type { ComponentChildren } from "preact";
import { Announcer } from "../../games/announcer";
import type { Game, GameView, Seat } from "../../games/game";
import { headline } from "../../games/measures";
import { hasPicker, isDaily, useMatchTitle } from "../../games/variants";
import type { Match, MatchStatus } from "../../net/match";
import type { MatchLink } from "../../net/match-link";
import { text } from "../../text";
import { CopyLink } from "../../ui/controls/copy-link";
import { Banner } from "../../ui/display/banner";
import { Gauge } from "../../ui/display/gauge";
import { Icon } from "../../ui/display/icon";
import { labelledNames } from "../../ui/display/player-name";
import { Notice } from "../../ui/display/states";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { Audience } from "./audience";
import { GameArea } from "./game-area";
import { Guide } from "./guide";
import { Help, PlayerTools } from "./help";
import { MatchNotice } from "./notice";
import { usePassed } from "./passed";
import { Podium, usePodium } from "./podium";
import { Result } from "./result";
import { seatOf, useBoardSounds, usePlayingKeys } from "./seat";
import { matchText } from "./text";
import "./solo-layout.css";

export interface LayoutProps {
  game: Game;
  view: GameView;
  match: Match;
  status: MatchStatus;
  link: MatchLink;
  /** What a spectator can do. */
  children?: ComponentChildren;
}

/** Everything around the board of a solo match, whether played or watched. */
export function SoloLayout({ game, view, match, status, link, children }: LayoutProps) {
  const { result, problem, refusal } = status;
  const seated = match.seat !== null;
  const ending = view.ending(match.state);
  const inPlay = seated && !ending && !result;
  const playing = inPlay && status.connection === "live";
  const title = useMatchTitle(game, match.variant);
  const explanation = refusal && view.explain?.(refusal);
  const leaders = usePodium(game.id, match.variant);
  const podium = leaders.value;
  const run = seated ? view.run?.(match) : undefined;
  const passed = usePassed(run, leaders);
  const best = passed && run ? { score: run.score } : podium?.me?.measures;
  const daily = isDaily(match.variant);
  const seat: Seat<unknown> = {
    ...seatOf(game, link),
    startOver: daily ? undefined : () => link.startOver(match),
  };
  usePageTitle(title);
  usePlayingKeys(seated);
  useBoardSounds(view, seated ? match : undefined);

  return (
    <div
      class="match-layout"
      data-seated={seated}
      data-offline={inPlay && status.connection === "offline"}
      style={{ "--aspect": view.aspect?.(match.setup) ?? 1 }}
    >
      <div class="match-title">
        <hgroup>
          <h1>
            {seated && hasPicker(game) ? (
              <a href={paths.levels(game.id)} title={text.home.more}>
                {title}
                <Icon name="more" />
              </a>
            ) : (
              title
            )}
          </h1>
          {!seated && <p class="muted">{text.match.watching(labelledNames(match.players))}</p>}
        </hgroup>
        <Audience spectators={match.spectators} reactions={seated ? status.reactions : undefined} />
        {seated && (
          <PlayerTools game={game} view={view} match={match} onHelp={() => playing && view.hold?.(match, seat)} />
        )}
      </div>
      {!result && (
        <dl class="gauges" data-passed={passed}>
          <view.Gauges match={match} />
          {seated && <Gauge label={passed ? matchText.beaten[passed] : text.match.best}>{headline(game, best)}</Gauge>}
        </dl>
      )}
      <div class="board-area">
        <div class="screen">
          {playing && <GameArea name={game.name} />}
          <view.Board match={match} seat={playing ? seat : undefined} />
          {ending && <Banner>{ending}</Banner>}
        </div>
      </div>
      <div class="match-panel">
        <MatchNotice status={status} link={link} />
        {playing && explanation && <Notice message={explanation} />}
        {/* They stay through a lost connection, so that no other control comes to be where a finger is. */}
        {inPlay && <view.Controls match={match} seat={seat} offline={!playing} />}
        {playing && podium && !podium.me && <Guide game={game} guide={view.guide} />}
        <Announcer />
        {/* Apart from the announcer, whose words the next move replaces. */}
        <p class="visually-hidden" aria-live="polite">
          {passed && matchText.passed[passed]}
        </p>
        {children}
        {result && (
          <Result
            game={game}
            result={result}
            view={view}
            ending={ending}
            won={ending !== undefined && view.won(match.state)}
            playAgain={seated && !problem ? seat.startOver : undefined}
          />
        )}
        {!result && podium && <Podium game={game} entries={podium.entries} />}
        <div class="match-footer">
          {playing && <Help view={view} match={match} />}
          {view.Extras && <view.Extras match={match} seat={playing ? seat : undefined} />}
          {!result && <CopyLink label={text.match.copyLink} path={paths.watch(match.id)} />}
        </div>
      </div>
    </div>
  );
}
