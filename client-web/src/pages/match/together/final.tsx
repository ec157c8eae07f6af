import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ArenaView, Game } from "../../../games/game";
import { currentPlayer } from "../../../net/player";
import type { Player } from "../../../protocol/common";
import type { ResultMessage } from "../../../protocol/server";
import { playSound } from "../../../sound/speaker";
import { useStore } from "../../../state/store";
import { text } from "../../../text";
import { labelledName } from "../../../text/names";
import { Button, LinkButton } from "../../../ui/controls/button";
import { Dialog } from "../../../ui/controls/dialog";
import { Icon } from "../../../ui/display/icon";
import { WhyUnranked } from "../../../ui/display/why-unranked";
import { paths } from "../../../ui/navigation/router";
import { playedFor } from "../played-for";
import { PlayOn, ResultCard } from "../result-card";
import { byRank, fewPlaces } from "./few-places";
import { FinalTable, type SeatResult } from "./final-table";
import { useRematch } from "./rematch";
import { RepeatedWarning } from "./repeated";
import { togetherText } from "./text";
import "./final.css";

const words = togetherText.final;

const mostNamedWinners = 8;

const labelled = (player: Player) => ({ name: labelledName(player) });

function verdict(seats: SeatResult[], mine: SeatResult | undefined): string {
  const winners = seats.filter(({ rank }) => rank === 1);
  if (winners.length === seats.length) return words.draw;
  if (winners.length > mostNamedWinners) return words.manyWin(winners.length);
  return winners.length === 1 && winners[0] === mine
    ? words.youWin
    : words.wins(winners.map(({ player }) => labelled(player)));
}

/** All the places of a large match, opened at one's own. */
function AllPlaces({ onClose, children }: { onClose(): void; children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" }), []);
  return (
    <Dialog title={words.label} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={list} class="final-all" tabIndex={0}>
        {children}
      </div>
    </Dialog>
  );
}

interface Props {
  game: Game;
  result: ResultMessage;
  Mark?: ArenaView["Mark"];
  /** The seats whose snake outlived the arena, if that is known. Their time equals that of the last to die. */
  survivors?: number[];
  /** Offered only to those who played, or `hosted` without a seat. */
  rematch?(): void;
  hosted?: boolean;
  /** There is no board beside it, so it names the game itself. */
  alone?: boolean;
}

export function FinalStandings({ game, result, Mark, survivors, rematch, hosted, alone }: Props) {
  const me = useStore(currentPlayer);
  const mine = result.seats.find(({ player }) => player.id === me?.id);
  const [showsAll, showAll] = useState(false);
  const players = useMemo(() => result.seats.map(({ player }) => player), [result]);
  const ranked = useMemo(() => byRank(result.seats), [result]);
  const few = fewPlaces(ranked, 10, me?.id);
  const table = { game, players, mine, Mark, survivors };
  const wholeTable = useMemo(() => <FinalTable {...table} rows={ranked} />, [ranked, mine]);
  const round = useStore(playedFor);
  const offered = (mine || hosted) && !round ? rematch : undefined;
  const { rematch: next, tournament } = useRematch(offered ? result.match : undefined);
  // A tournament's round has no rematch, wherever it is opened.
  const back = round?.path ?? (tournament && `${paths.tournaments}/${tournament}`);
  const playOn = back ? undefined : offered;
  // A match that was not really played has no winner.
  const played = result.unranked !== "abandoned";
  const won = played && mine?.rank === 1 && result.seats.some(({ rank }) => rank > 1);
  const others = next?.players.filter(({ id, house }) => !house && id !== me?.id) ?? [];
  // Of a large rematch only the first players are named. Whoever is not in it is then offered to watch it.
  const inNext = next && (next.players.some(({ id }) => id === me?.id) || (next.taken ?? 0) > next.players.length);
  useLayoutEffect(() => {
    if (won) playSound("best");
  }, [won]);

  return (
    <ResultCard game={game} variant={result.variant} celebrate={won} alone={alone} note={text.problems.match_over}>
      <h2 aria-live="polite">
        <Icon name="cup" />
        {played ? verdict(result.seats, mine) : text.result.over}
      </h2>
      <div class="final-few" data-cut={few.length < ranked.length}>
        <FinalTable {...table} rows={few} />
      </div>
      {few.length < ranked.length && <Button quiet label={words.all(ranked.length)} onClick={() => showAll(true)} />}
      {showsAll && <AllPlaces onClose={() => showAll(false)}>{wholeTable}</AllPlaces>}
      <WhyUnranked {...result} />
      {round?.note && <p>{round.note}</p>}
      <div class="button-row">
        {playOn && !next?.begun && <PlayOn label={words.rematch} onPlay={playOn} />}
        {next?.begun && (
          <LinkButton
            primary
            label={inNext ? words.playRematch : words.watchRematch}
            href={inNext ? paths.match(next.match) : paths.watch(next.match)}
          />
        )}
        <LinkButton label={words.replay} href={paths.replay(result.match)} />
        {!playOn && (
          <LinkButton
            primary
            label={round?.label ?? (back ? text.together.tournaments : text.together.heading)}
            href={back ?? paths.together}
          />
        )}
      </div>
      {rematch && !back && <RepeatedWarning game={game.id} players={players} />}
      {playOn && (
        <p class="final-rematch" role="status">
          {next?.begun ? words.rematchBegun : others.length > 0 && words.wantRematch(others.map(labelled))}
        </p>
      )}
    </ResultCard>
  );
}
