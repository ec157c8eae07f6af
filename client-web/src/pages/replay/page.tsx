import { findGame } from "../../games/registry";
import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { EmptyPage, PendingPage } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { NotFoundPage } from "../not-found";
import { AfterWarning } from "../shown/warning";
import { ReplayPlayer } from "./replay-player";
import { replayText } from "./text";

async function loadReplay(id: string) {
  const opening = await api.frames(id, 0);
  const game = findGame(opening.game);
  return { opening, game, view: await game?.loadView() };
}

function Withheld({ title, hint, href, label }: Record<"title" | "hint" | "href" | "label", string>) {
  return (
    <EmptyPage heading={replayText.replay} icon="eye" title={title} hint={hint}>
      <LinkButton primary label={label} href={href} />
    </EmptyPage>
  );
}

function LoadedReplay({ id }: { id: string }) {
  const { value, problem } = useLoad(() => loadReplay(id), []);
  if (value) {
    const { opening, game, view } = value;
    if (!game || !view) return <NotFoundPage hint={text.problems.unknown_game} />;
    return <ReplayPlayer id={id} opening={opening} game={game} view={view} />;
  }
  if (problem === "unknown_match") return <NotFoundPage hint={text.problems.unknown_match} />;
  if (problem === "spoiler") {
    return (
      <Withheld title={replayText.spoiler} hint={replayText.spoilerHint} href={paths.home} label={text.notFound.home} />
    );
  }
  if (problem === "match_not_over") {
    return (
      <Withheld
        title={replayText.notOver}
        hint={replayText.notOverHint}
        href={paths.watch(id)}
        label={replayText.watchLive}
      />
    );
  }
  return <PendingPage problem={problem} />;
}

export function ReplayPage({ id }: { id: string }) {
  return (
    <AfterWarning match={id} way="replay">
      <LoadedReplay id={id} />
    </AfterWarning>
  );
}
