import { useRef } from "preact/hooks";
import { useLoad } from "../../net/load";
import { MatchNotice } from "../../pages/match/notice";
import type { Action, Setup, State } from "../../protocol/games/manufactoria";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { Gauge } from "../../ui/display/gauge";
import { labelledNames } from "../../ui/display/player-name";
import { PendingPage } from "../../ui/display/states";
import { address, paths, usePageTitle } from "../../ui/navigation/router";
import { Drafts } from "../drafts/drafts";
import type { WideProps, WideView } from "../game";
import { Picture } from "./board/picture";
import { gameId } from "./id";
import { words } from "./text";
import { brief } from "./text/brief";
import { Borrowed } from "./workshop/borrowed";
import { Examples, Task, useLevelName } from "./workshop/task";
import { Proven, VerdictCard } from "./workshop/verdict";
import { Workshop } from "./workshop/workshop";
import "./workshop/workshop.css";
import "./workshop/panels.css";

type Props = WideProps<Setup, State, Action>;

function Gauges({ match: { state } }: Pick<Props, "match">) {
  return (
    <>
      <Gauge label={brief.parts}>{state.machine.count}</Gauge>
      <Gauge label={words.run.speed}>{words.run.speeds[state.speed]}</Gauge>
    </>
  );
}

function SpectatorPage({ game, match, status, link, children }: Props) {
  const { variant, setup, state, players } = match;
  const { verdict } = state;
  return (
    <div class="wide-view mf-workshop">
      <div class="mf-brief">
        <Task match={match}>
          <p class="muted">{text.match.watching(labelledNames(players))}</p>
        </Task>
        <div class="mf-tests">
          <Examples setup={setup} state={state} />
        </div>
      </div>
      <Picture match={match} />
      <div class="mf-bench">
        <MatchNotice status={status} link={link} />
        <dl class="gauges">
          <Gauges match={match} />
        </dl>
        <div class="mf-live" aria-live="polite">
          {verdict && <VerdictCard verdict={verdict} />}
          {status.result && (
            <p class="mf-lesson">
              {verdict?.time === undefined
                ? text.result.over
                : words.solved.by(labelledNames(players), words.measures(verdict.parts, verdict.time))}
            </p>
          )}
          <Proven proven={verdict?.proven} />
        </div>
        {children}
        <LinkButton label={words.tryLevel} href={paths.play(game.id, variant)} />
      </div>
    </div>
  );
}

function Seated(props: Props) {
  const { players, variant } = props.match;
  const { value: drafts, problem } = useLoad(() => Drafts.open(players[0]?.id ?? "", gameId, variant), []);
  if (drafts) return <Workshop {...props} drafts={drafts} />;
  return <PendingPage problem={problem} />;
}

function Page(props: Props) {
  // A tab that loses its seat to another can still edit.
  const hasPlayed = useRef(false);
  hasPlayed.current ||= props.match.seat !== null;
  usePageTitle(text.match.title(brief.name, useLevelName(props.match)));
  const from = useStore(address).searchParams.get("machine");
  if (!hasPlayed.current) return <SpectatorPage {...props} />;
  return from ? <Borrowed key={from} {...props} from={from} /> : <Seated {...props} />;
}

export const view: WideView<Setup, State, Action> = { Page, Board: Picture, Gauges, aspect: () => 0.9 };
