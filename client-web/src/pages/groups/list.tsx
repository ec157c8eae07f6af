import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import type { GroupsBody } from "../../protocol/http";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Awaited, Notice, PendingPage } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { goTo, paths, usePageTitle } from "../../ui/navigation/router";
import { andBack } from "../account/way-back";
import { CodeForm } from "../together/code-form";
import { groupsApi, myGroups } from "./api";
import { GroupNameForm } from "./name-form";
import { groupPaths } from "./paths";
import { groupsText as words } from "./text";

const ofStranger: GroupsBody = { groups: [], listed: true, in_care: false };

function OwnGroups({ mine: { groups, listed, in_care }, onChange }: { mine: GroupsBody; onChange(): void }) {
  const { reason, run } = useAction();
  return (
    <>
      {groups.length === 0 && <p class="muted">{words.none}</p>}
      <ul class="group-rows">
        {groups.map(({ id, name, role, members }) => (
          <li key={id}>
            <span>
              <a href={groupPaths.one(id)}>
                <bdi>{name}</bdi>
              </a>{" "}
              {role === "owner" && <span class="tag">{words.owner}</span>}
            </span>
            <small class="muted">{words.memberCount(members)}</small>
          </li>
        ))}
      </ul>
      {!listed && <p class="muted">{words.unlisted}</p>}
      {!listed && !in_care && (
        <ConfirmButton
          icon="eye"
          label={words.listMe}
          question={words.confirmListMe}
          onConfirm={() => run(() => groupsApi.listMe().then(onChange))}
        />
      )}
      {reason && <Notice message={reason} />}
    </>
  );
}

export function GroupListPage() {
  const player = useStore(currentPlayer);
  const loaded = useLoad(async () => (player ? myGroups() : ofStranger), [player?.id]);
  usePageTitle(text.together.groups);
  if (player === undefined) return <PendingPage />;
  const make = async (name: string) => goTo(groupPaths.one((await groupsApi.make(name)).group.id));
  return (
    <div class="page">
      <hgroup>
        <h1>{text.together.groups}</h1>
        <p class="muted">{words.lead}</p>
      </hgroup>
      <TitledCard title={words.mine}>
        <Awaited loaded={loaded}>{(mine) => <OwnGroups mine={mine} onChange={loaded.reload} />}</Awaited>
        <CodeForm />
      </TitledCard>
      {loaded.value?.in_care === false && (
        <TitledCard title={words.make}>
          {player && !player.guest ? (
            <GroupNameForm label={words.make} onSubmit={make} />
          ) : (
            <p>
              {words.needsAccount} <a href={andBack(paths.logIn)}>{text.account.logIn}</a>
            </p>
          )}
        </TitledCard>
      )}
    </div>
  );
}
