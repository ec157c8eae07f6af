import { useState } from "preact/hooks";
import { queryOf } from "../../net/api";
import { useLoad } from "../../net/load";
import type { Group, GroupMembersBody, LoginCard } from "../../protocol/http";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Dialog } from "../../ui/controls/dialog";
import { Notice } from "../../ui/display/states";
import { goTo, paths, usePageTitle } from "../../ui/navigation/router";
import { GroupTournaments } from "../tournaments/group-list";
import { groupsApi, myGroups } from "./api";
import { LoginCards } from "./cards";
import { GroupInvitation } from "./invitation";
import { Members } from "./members";
import { GroupNameForm } from "./name-form";
import { groupsText } from "./text";

const words = groupsText.settings;

function Settings({ group, onChange }: { group: Group; onChange(): void }) {
  const [renaming, setRenaming] = useState(false);
  const { reason, run } = useAction();
  const inCare = useLoad(myGroups, []).value?.in_care;
  const end = (request: () => Promise<void>) => run(() => request().then(() => goTo(paths.groups, { replace: true })));
  async function rename(name: string): Promise<void> {
    await groupsApi.rename(group.id, name);
    setRenaming(false);
    onChange();
  }
  return (
    <>
      {reason && <Notice message={reason} />}
      <div class="button-row">
        {group.role === "owner" && <Button label={words.rename} onClick={() => setRenaming(true)} />}
        <ConfirmButton
          icon="left"
          label={words.leave}
          question={inCare ? words.confirmLeaveMade : words.confirmLeave}
          onConfirm={() => end(() => groupsApi.leave(group.id))}
        />
        {group.role === "owner" && (
          <ConfirmButton
            icon="cross"
            label={words.delete}
            question={words.confirmDelete}
            onConfirm={() => end(() => groupsApi.delete(group.id))}
          />
        )}
      </div>
      {renaming && (
        <Dialog title={words.rename} kind="group-dialog" onClose={() => setRenaming(false)}>
          <GroupNameForm name={group.name} label={words.save} onSubmit={rename} />
        </Dialog>
      )}
    </>
  );
}

export function GroupPage({ group, members, onChange }: GroupMembersBody & { onChange(): void }) {
  const [cards, setCards] = useState<LoginCard[]>();
  usePageTitle(group.name);
  if (cards) return <LoginCards group={group.name} cards={cards} onDone={() => setCards(undefined)} />;
  const narrowed = queryOf({ group: group.id });
  return (
    <div class="page">
      <div class="title-row">
        <hgroup>
          <h1>
            <bdi>{group.name}</bdi>
          </h1>
          <p class="muted">
            <a href={paths.groups}>{text.together.groups}</a> · {groupsText.memberCount(group.members)}
          </p>
        </hgroup>
        <div class="button-row">
          <LinkButton icon="cup" label={groupsText.leaderboards} href={paths.leaderboards + narrowed} />
          <LinkButton label={groupsText.daily} href={paths.daily + narrowed} />
        </div>
      </div>
      <GroupTournaments group={group.id} owner={group.role === "owner"} />
      {group.code && <GroupInvitation group={group.id} code={group.code} onChange={onChange} />}
      <Members group={group} members={members} onChange={onChange} onCards={setCards} />
      <Settings group={group} onChange={onChange} />
    </div>
  );
}
