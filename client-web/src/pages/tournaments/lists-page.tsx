import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { LinkButton } from "../../ui/controls/button";
import { PauseButton } from "../../ui/controls/pause-button";
import { Tabs } from "../../ui/controls/tabs";
import { TitledCard } from "../../ui/display/titled-card";
import { paths, usePageTitle } from "../../ui/navigation/router";
import { andBack } from "../account/way-back";
import { CodeForm } from "../together/code-form";
import type { ListQuery } from "./api";
import { Rows, useTournaments } from "./list";
import { type ListTab, listTabs, tournamentPaths } from "./paths";
import { tournamentText } from "./text";

const words = tournamentText.list;

function Section({ title, query, unlessEmpty }: { title: string; query: ListQuery; unlessEmpty?: boolean }) {
  const list = useTournaments(query);
  if (unlessEmpty && !list.value?.tournaments.length) return null;
  return (
    <TitledCard title={title}>
      <Rows list={list} whenNone={words.none} />
    </TitledCard>
  );
}

function Sections({ tab }: { tab: ListTab }) {
  const player = useStore(currentPlayer);
  if (tab === "past") return <Section title={words.past} query={{ phase: "over" }} />;
  if (tab === "mine" && !player) {
    return (
      <p class="card">
        {words.logIn} <a href={andBack(paths.logIn)}>{text.account.logIn}</a>
      </p>
    );
  }
  const whose = tab === "mine" ? tab : undefined;
  return (
    <>
      {player && !whose && <Section title={words.yours} query={{ whose: "mine" }} unlessEmpty />}
      <Section title={tournamentText.phases.running} query={{ whose, phase: "running" }} />
      <Section title={tournamentText.phases.upcoming} query={{ whose, phase: "upcoming" }} />
      {whose && <Section title={words.past} query={{ whose, phase: "over" }} />}
    </>
  );
}

export function ListsPage({ tab }: { tab: ListTab }) {
  const { tournaments } = text.together;
  usePageTitle(tournaments);
  const tabs = listTabs.map((id) => ({ name: words.tabs[id], href: tournamentPaths.list(id), current: id === tab }));
  return (
    <div class="page">
      <div class="title-row">
        <hgroup>
          <h1>{tournaments}</h1>
          <p class="muted">{words.lead}</p>
        </hgroup>
        <LinkButton primary icon="plus" label={tournamentText.make} href={tournamentPaths.make()} />
        <PauseButton of="updates" />
      </div>
      <div class="card">
        <CodeForm />
      </div>
      <Tabs label={tournaments} tabs={tabs} />
      <Sections key={tab} tab={tab} />
    </div>
  );
}
