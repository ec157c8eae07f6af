import { useState } from "preact/hooks";
import { currentPlayer } from "../../net/player";
import type { GroupMember, GroupMembersBody, LoginCard } from "../../protocol/http";
import { site } from "../../state/site";
import { useStore } from "../../state/store";
import { labelledName } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { Button, LinkButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Dialog } from "../../ui/controls/dialog";
import { PlayerName } from "../../ui/display/player-name";
import { Notice } from "../../ui/display/states";
import { Form, fields } from "../account/form";
import { groupsApi, newCardKey } from "./api";
import { ListedSetting } from "./listed-setting";
import { groupPaths } from "./paths";
import { groupsText } from "./text";

const words = groupsText.members;
const mostCardsAtOnce = 200;

interface Props extends GroupMembersBody {
  onChange(): void;
  onCards(cards: LoginCard[]): void;
}

const giveCards = ({ group, onCards }: Props, members: GroupMember[]) =>
  groupsApi
    .giveCards(group.id, { players: members.map(({ player }) => player.id), key: newCardKey() })
    .then(({ cards }) => onCards(cards));

function Manage({ member, onClose, ...props }: Props & { member: GroupMember; onClose(): void }) {
  const { group, onChange } = props;
  const { player, role, made } = member;
  const name = labelledName(player);
  const { reason, run } = useAction();
  const [listed, showListed] = useState(made?.listed ?? false);
  const finish = (request: () => Promise<unknown>) => run(() => request().then(onClose).finally(onChange));

  function setListed(wanted: boolean): void {
    run(async () => {
      showListed(wanted);
      try {
        await groupsApi.changeMember(group.id, player.id, { listed: wanted });
      } catch (error) {
        showListed(!wanted);
        throw error;
      }
      onChange();
    });
  }

  return (
    <Dialog title={name} kind="group-dialog" onClose={onClose}>
      {made && (
        <Form
          fields={[{ ...fields.newName, hint: words.renameHint, autocomplete: "off", defaultValue: player.name }]}
          label={groupsText.settings.rename}
          onSubmit={(typed) =>
            groupsApi.changeMember(group.id, player.id, { name: typed }).then(onClose).then(onChange)
          }
        />
      )}
      {made && <ListedSetting listed={listed} onChange={setListed} />}
      {made && !made.may_get_card && <p class="muted">{words.noCard}</p>}
      {reason && <Notice message={reason} />}
      <div class="button-row">
        {made?.may_get_card && (
          <ConfirmButton
            icon="key"
            label={words.newCard}
            question={words.confirmCard(name)}
            onConfirm={() => run(() => giveCards(props, [member]))}
          />
        )}
        {!player.guest && (
          <ConfirmButton
            icon="person"
            label={role === "owner" ? words.unmakeOwner : words.makeOwner}
            question={role === "owner" ? undefined : words.confirmOwner(name)}
            onConfirm={() => finish(() => groupsApi.changeMember(group.id, player.id, { owner: role !== "owner" }))}
          />
        )}
        <ConfirmButton
          icon="cross"
          label={words.remove}
          question={made ? words.confirmRemoveMade(name) : words.confirmRemove(name)}
          onConfirm={() => finish(() => groupsApi.removeMember(group.id, player.id))}
        />
      </div>
    </Dialog>
  );
}

function MemberRow({ member: { player, role, made }, onManage }: { member: GroupMember; onManage?(): void }) {
  const notes = [
    made && made.as !== player.name && words.madeAs(made.as),
    made?.has_logged_in === false && words.notYet,
  ];
  return (
    <li>
      <span>
        <PlayerName player={player} link picture /> {role === "owner" && <span class="tag">{groupsText.owner}</span>}{" "}
        <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {onManage && (
        <Button quiet label={words.manage} aria-label={words.manageOne(labelledName(player))} onClick={onManage} />
      )}
    </li>
  );
}

export function Members(props: Props) {
  const { group, members } = props;
  const me = useStore(currentPlayer);
  const [managedId, manage] = useState<string>();
  const { reason, run } = useAction();
  const owner = group.role === "owner";
  const managed = owner && members.find(({ player }) => player.id === managedId);
  const unused = members.filter(({ made }) => made?.may_get_card && !made.has_logged_in).slice(0, mostCardsAtOnce);
  return (
    <section class="card stack" aria-label={words.heading}>
      <div class="title-row">
        <h2>{words.heading}</h2>
        {owner && site.passwords !== "off" && (
          <LinkButton primary icon="paste" label={words.add} href={groupPaths.addAccounts(group.id)} />
        )}
      </div>
      <ul class="group-rows">
        {members.map((member) => {
          const { id } = member.player;
          return (
            <MemberRow key={id} member={member} onManage={owner && id !== me?.id ? () => manage(id) : undefined} />
          );
        })}
      </ul>
      {unused.length > 0 && (
        <ConfirmButton
          icon="key"
          label={words.cardsForUnused}
          question={words.confirmUnused(unused.length)}
          onConfirm={() => run(() => giveCards(props, unused))}
        />
      )}
      {reason && <Notice message={reason} />}
      {managed && <Manage {...props} member={managed} onClose={() => manage(undefined)} />}
    </section>
  );
}
