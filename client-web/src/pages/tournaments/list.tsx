import type { ComponentChildren } from "preact";
import type { Game } from "../../games/game";
import { type Loaded, useLoad } from "../../net/load";
import { readPages } from "../../net/paging";
import { currentPlayer } from "../../net/player";
import type { Tournament } from "../../protocol/http";
import { paused } from "../../state/paused";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { GameRow } from "../../ui/display/game-row";
import { labelledNames } from "../../ui/display/player-name";
import { Awaited } from "../../ui/display/states";
import { useVisitState } from "../../ui/navigation/visit";
import { GameRows } from "../game-rows";
import { type ListQuery, tournamentApi } from "./api";
import { spanOf, usePlayed } from "./names";
import { tournamentPaths } from "./paths";
import { tournamentText } from "./text";

const pageSize = 10;
const refreshMs = 10_000;

function Row({ game, tournament, mixed }: { game: Game; tournament: Tournament; mixed: boolean }) {
  const { id, name, phase, entrants, winner, assignment, bots, group } = tournament;
  const what = [
    usePlayed(game, tournament),
    assignment && tournamentText.about.assignment,
    bots && tournamentText.about.bots,
    group?.name,
  ];
  const who = winner ? tournamentText.list.wonBy(labelledNames([winner])) : tournamentText.entrants(entrants);
  return (
    <GameRow
      game={game}
      href={tournamentPaths.one(id)}
      title={name}
      detail={
        <>
          {mixed && <span class="tag">{tournamentText.phases[phase]}</span>}{" "}
          {[...what, who].filter(Boolean).join(" · ")}
          <br />
          {spanOf(tournament)}
        </>
      }
    />
  );
}

interface List extends Loaded<{ tournaments: Tournament[]; more: boolean }> {
  mixed: boolean;
  showMore(): void;
}

export function useTournaments(query: ListQuery): List {
  const name = JSON.stringify(query);
  const [wanted, setWanted] = useVisitState(name, pageSize);
  const still = useStore(paused);
  const loaded = useLoad(
    async () => {
      const pages = await readPages((page) => tournamentApi.list({ ...query, ...page }), wanted);
      return { tournaments: pages.flatMap((page) => page.tournaments), more: Boolean(pages.at(-1)?.next) };
    },
    [name, wanted, still, useStore(currentPlayer)?.id],
    still ? undefined : refreshMs,
  );
  return { ...loaded, mixed: !query.phase, showMore: () => setWanted(wanted * 3) };
}

export function Rows({ list, whenNone }: { list: List; whenNone?: ComponentChildren }) {
  return (
    <Awaited loaded={list}>
      {({ tournaments, more }) => (
        <>
          <GameRows items={tournaments} whenNone={whenNone && <p class="muted">{whenNone}</p>}>
            {(tournament, game) => <Row key={tournament.id} game={game} tournament={tournament} mixed={list.mixed} />}
          </GameRows>
          {more && <Button label={text.leaderboard.more} onClick={list.showMore} />}
        </>
      )}
    </Awaited>
  );
}
