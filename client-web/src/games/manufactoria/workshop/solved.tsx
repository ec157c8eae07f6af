import { useLayoutEffect } from "preact/hooks";
import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import { currentPlayer } from "../../../net/player";
import { CataloguePanel } from "../../../pages/catalogue/panel";
import { Histogram } from "../../../pages/level/histogram";
import { playedFor } from "../../../pages/match/played-for";
import { matchText } from "../../../pages/match/text";
import type { Custom } from "../../../protocol/games/manufactoria";
import type { ResultMessage } from "../../../protocol/server";
import { playSound } from "../../../sound/speaker";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { Button, LinkButton } from "../../../ui/controls/button";
import { CopyLink } from "../../../ui/controls/copy-link";
import { Dialog } from "../../../ui/controls/dialog";
import { Confetti } from "../../../ui/display/confetti";
import { Icon } from "../../../ui/display/icon";
import { Rank } from "../../../ui/display/rank";
import { WhyUnranked } from "../../../ui/display/why-unranked";
import { goTo, paths } from "../../../ui/navigation/router";
import type { Game, Measure } from "../../game";
import { showMeasure } from "../../measures";
import { variantAfter } from "../../variants";
import { gameId } from "../id";
import { words } from "../text";
import { DefineOffer, PublishAdvice } from "./define";
import { Proven } from "./verdict";

const podiumPlaces = 3;

function Leaders({ variant, measure }: { variant: string; measure: Measure }) {
  const by = measure.id;
  const board = useLoad(() => api.leaderboard(gameId, variant, { by, limit: podiumPlaces }), []).value;
  const { entries = [], me } = board ?? {};
  const rows = me && !entries.some(({ match }) => match === me.match) ? [...entries, me] : entries;
  return (
    <section class="mf-leaders" aria-label={words.solved.boards[by]}>
      <a href={paths.leaderboard(gameId, variant, { by })}>{words.solved.boards[by]}</a>
      <ul>
        {[...rows]
          .sort((one, other) => one.rank - other.rank || (one.measures[by] ?? 0) - (other.measures[by] ?? 0))
          .map((entry) => (
            <li key={entry.match} aria-current={entry.match === me?.match}>
              <Rank {...entry} />
              <bdi>{entry.player.name}</bdi>
              <strong>{showMeasure(measure, entry.measures)}</strong>
            </li>
          ))}
      </ul>
    </section>
  );
}

function useIsBest(game: Game, match: string, variant: string): boolean {
  const bestBy = ({ id }: Measure) => api.leaderboard(gameId, variant, { by: id, limit: 1 });
  const boards = useLoad(() => Promise.all(game.measures.map(bestBy)), []).value;
  const isBest = boards?.some(({ me }) => me?.match === match) ?? false;
  useLayoutEffect(() => {
    if (isBest) playSound("best");
  }, [isBest]);
  return isBest;
}

export function LevelLink({ custom }: { custom: Custom }) {
  return <CopyLink label={words.solved.copyLevel} path={`/${custom.link}`} />;
}

interface Props {
  game: Game;
  result: ResultMessage;
  custom?: Custom;
  /** Of the machine that solved it. */
  code: string;
  proven?: boolean;
  onImprove(): void;
}

export function Solved({ game, result, custom, code, proven, onImprove }: Props) {
  const { match, variant } = result;
  const measures = result.seats[0]?.measures ?? {};
  const tournament = useStore(playedFor);
  const following = useLoad(() => variantAfter(game, variant), []).value;
  const next = tournament ? tournament.next : following;
  const guest = useStore(currentPlayer)?.guest;
  const isBest = useIsBest(game, match, variant);
  return (
    <Dialog title={words.solved.heading} onClose={tournament?.limited ? () => goTo(tournament.path) : onImprove}>
      <Confetti />
      <p class="mf-cheer" aria-live="polite">
        <Icon name={isBest ? "cup" : "tick"} />
        {isBest ? text.result.personalBest : matchText.won}
      </p>
      <Proven proven={proven} />
      <WhyUnranked {...result} />
      {tournament?.note && <p>{tournament.note}</p>}
      <div class="mf-scores">
        {game.measures.map((measure) => (
          <div key={measure.id} class="stack">
            <Histogram game={gameId} variant={variant} measure={measure} value={measures[measure.id] ?? 0} />
            <Leaders variant={variant} measure={measure} />
          </div>
        ))}
      </div>
      {guest && (
        <p class="muted">
          {words.solved.guest} <a href={paths.account}>{text.account.create}</a>
        </p>
      )}
      {custom && <DefineOffer variant={variant} code={code} />}
      {custom && (
        <p>
          {words.solved.shareLevel} <LevelLink custom={custom} />
        </p>
      )}
      <CataloguePanel game={gameId} variant={variant} brief advice={<PublishAdvice variant={variant} code={code} />} />
      <div class="button-row mf-onward">
        <LinkButton
          primary
          label={next ? text.result.next : (tournament?.label ?? words.allLevels)}
          autofocus
          href={next ? paths.play(gameId, next) : (tournament?.path ?? paths.levels(gameId))}
        />
        <Button label={words.solved.improve} onClick={onImprove} />
        <LinkButton label={text.result.replay} href={paths.replay(match)} />
      </div>
    </Dialog>
  );
}
