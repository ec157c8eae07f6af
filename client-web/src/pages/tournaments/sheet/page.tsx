import { useMemo } from "preact/hooks";
import type { Game } from "../../../games/game";
import { findGame } from "../../../games/registry";
import { useLoad } from "../../../net/load";
import { mostPerPage, readPages } from "../../../net/paging";
import { currentPlayer } from "../../../net/player";
import type { Tournament } from "../../../protocol/http";
import { paused } from "../../../state/paused";
import { useStore } from "../../../state/store";
import { language } from "../../../text/language";
import { tellApart } from "../../../text/names";
import { useAction } from "../../../ui/controls/action";
import { Button, LinkButton } from "../../../ui/controls/button";
import { PauseButton } from "../../../ui/controls/pause-button";
import { optionsOf, Select } from "../../../ui/controls/select";
import { Empty, Failure, Notice, PendingPage } from "../../../ui/display/states";
import { useTimeout } from "../../../ui/hooks/timeout";
import { useTabVisible } from "../../../ui/hooks/visible";
import { usePageTitle } from "../../../ui/navigation/router";
import { useVisitState } from "../../../ui/navigation/visit";
import { onceEach, tournamentApi } from "../api";
import { cellMeasures } from "../figures";
import { tournamentPaths } from "../paths";
import { tournamentText } from "../text";
import { Unknown } from "../unknown";
import { Download } from "./download";
import { Grid, type Row } from "./grid";
import "./sheet.css";

const words = tournamentText.sheet;
/** With 20 variants, that is 1,000 cells. */
const rowsShown = 50;
/** For each page of rows that it has to ask for. */
const refreshMs = 4000;
const byName = new Intl.Collator(language, { numeric: true }).compare;
const folded = (name: string) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

async function loadSheet(id: string) {
  const [{ tournament }, pages] = await Promise.all([
    tournamentApi.read(id, { limit: 1 }),
    readPages((page) => tournamentApi.sheet(id, page)),
  ]);
  const rows = onceEach(pages.flatMap((page) => page.rows));
  tellApart(rows.map(({ player }) => player));
  return { tournament, rows };
}

interface Props {
  game: Game;
  tournament: Tournament;
  rows: Row[];
  onChange(): void;
}

function Rows({ game, tournament, rows, onChange }: Props) {
  const [sought, setSought] = useVisitState("sought", "");
  const [order, setOrder] = useVisitState("order", tournament.assignment ? "name" : "rank");
  const [page, setPage] = useVisitState("page", 0);
  const { reason, run } = useAction();
  const found = useMemo(() => {
    const wanted = folded(sought);
    const named = rows.filter(({ player }) => folded(player.name).includes(wanted));
    return order === "name" ? named.sort((one, other) => byName(one.player.name, other.player.name)) : named;
  }, [rows, sought, order]);
  const lastPage = Math.max(0, Math.ceil(found.length / rowsShown) - 1);
  const shownPage = Math.min(page, lastPage);
  const first = shownPage * rowsShown;
  const shown = found.slice(first, first + rowsShown);
  const turn = (label: string, to: number) => (
    <Button
      label={label}
      aria-disabled={to < 0 || to > lastPage}
      onClick={() => setPage(Math.max(0, Math.min(to, lastPage)))}
    />
  );
  return (
    <>
      <div class="tournament-sheet-tools">
        <input
          class="input"
          type="search"
          aria-label={words.find}
          placeholder={words.find}
          value={sought}
          onInput={({ currentTarget }) => {
            setSought(currentTarget.value);
            setPage(0);
          }}
        />
        <Select aria-label={words.order} options={optionsOf(words.orders)} value={order} onChange={setOrder} />
      </div>
      {reason && <Notice message={reason} />}
      <Grid
        game={game}
        tournament={tournament}
        rows={rows}
        shown={shown}
        onRemove={(player) => run(() => tournamentApi.remove(tournament.id, player.id).then(onChange))}
      />
      <div class="tournament-sheet-pages">
        {lastPage > 0 && turn(words.earlier, shownPage - 1)}
        <p class="muted" aria-live="polite">
          {found.length === 0 ? words.noMatch : words.rows(first + 1, first + shown.length, found.length)}
        </p>
        {lastPage > 0 && turn(words.later, shownPage + 1)}
      </div>
    </>
  );
}

export function SheetPage({ id }: { id: string }) {
  const still = useStore(paused);
  const visible = useTabVisible();
  const { value, problem, reload } = useLoad(() => loadSheet(id), [useStore(currentPlayer)?.id]);
  const waitMs = value && refreshMs * Math.ceil((value.rows.length + 1) / mostPerPage);
  useTimeout(reload, visible && !still ? waitMs : undefined, [value, visible, still]);
  const game = findGame(value?.tournament.game);
  usePageTitle(value && words.title(value.tournament.name));
  if (problem === "unknown_tournament") return <Unknown hint={tournamentText.unknown} />;
  if (problem === "not_host" || problem === "login_required") return <Unknown hint={words.onlyHost} />;
  if (!value || !game) return <PendingPage problem={problem} />;

  const { tournament, rows } = value;
  const { nobody, nobodyHint } = tournamentText.standings;
  const measures = cellMeasures(game, tournament).map(({ label }) => label);
  return (
    <div class="page tournament-sheet">
      <div class="title-row">
        <h1>
          <bdi>{words.title(tournament.name)}</bdi>
        </h1>
        <PauseButton of="updates" />
        <div class="button-row">
          <LinkButton icon="left" label={tournamentText.own.back} href={tournamentPaths.one(id)} />
          <Download game={game} tournament={tournament} />
        </div>
      </div>
      {problem && <Failure problem={problem} />}
      {rows.length === 0 ? (
        <Empty icon="list" title={nobody} hint={nobodyHint} />
      ) : (
        <>
          <p class="muted tournament-sheet-key">
            {words.shows(measures.join(" · "))} {game.hasEditor ? words.opensEditor : words.opensReplay}
          </p>
          <Rows game={game} tournament={tournament} rows={rows} onChange={reload} />
        </>
      )}
    </div>
  );
}
