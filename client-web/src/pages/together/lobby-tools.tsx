import { useState } from "preact/hooks";
import { currentPlayer } from "../../net/player";
import type { Player } from "../../protocol/common";
import { labelledName } from "../../text/names";
import { Button } from "../../ui/controls/button";
import { ConfirmDialog, type Question } from "../../ui/controls/confirm-button";
import { Dialog } from "../../ui/controls/dialog";
import { Field } from "../../ui/controls/field";
import { singleClick } from "../../ui/controls/single-click";
import { PlayerName } from "../../ui/display/player-name";
import { mostSeats } from "../../ui/navigation/router";
import { GuestNameButton } from "../guest-name/button";
import type { LobbyToolsProps } from "../match/together/lobby";
import { takenIn } from "../match/together/lobby-seats";
import { namesToReport, ReportButton } from "../reports/button";
import { lobbyToolsText as words } from "./lobby-tools-text";
import "./lobby-tools.css";

const mostListed = 50;

/** A crowded lobby names only its first and newest players, so the others are those of the last `joined`. */
function playersIn({ lobby, status: { roster = [] } }: LobbyToolsProps): Player[] {
  const named = [...lobby.players, ...(lobby.newest ?? [])];
  const all = named.length < takenIn(lobby) ? [...roster, ...named] : named;
  return [...new Map(all.map((player) => [player.id, player])).values()];
}

function Removal(props: LobbyToolsProps & { onClose(): void }) {
  const { lobby, link, onClose } = props;
  const [sought, seek] = useState("");
  const [question, ask] = useState<Question>();
  const found = [...playersIn(props).entries()]
    .filter(([, { id, name }]) => id !== currentPlayer.value?.id && name.toLowerCase().includes(sought))
    .sort(([, a], [, b]) => Number(a.house ?? 0) - Number(b.house ?? 0));

  function remove(seat: number, player: Player): void {
    const onConfirm = () => link.remove(seat, player.id);
    if (player.house) onConfirm();
    else ask({ text: words.confirm(labelledName(player)), label: words.remove, onConfirm });
  }

  return (
    <Dialog title={words.removeSomebody} onClose={onClose}>
      {lobby.seats > mostSeats && (
        <Field label={words.find} type="search" onChange={(typed) => seek(typed.trim().toLowerCase())} />
      )}
      {found.length === 0 ? (
        <p>{words.nobody}</p>
      ) : (
        <ul class="removable-players" aria-label={words.players}>
          {found.slice(0, mostListed).map(([seat, player]) => (
            <li key={player.id}>
              <PlayerName player={player} brief picture />
              <Button
                label={words.remove}
                aria-label={words.removeNamed(labelledName(player))}
                onClick={singleClick(() => remove(seat, player))}
              />
            </li>
          ))}
        </ul>
      )}
      {found.length > mostListed && <p>{words.more(found.length - mostListed)}</p>}
      <p class="muted">{words.hint}</p>
      <ConfirmDialog question={question} />
    </Dialog>
  );
}

function HostTools(props: LobbyToolsProps) {
  const { lobby, link } = props;
  const [removing, setRemoving] = useState(false);
  function open(): void {
    if (lobby.newest) link.askForRoster();
    setRemoving(true);
  }
  return (
    <>
      <Button
        icon="key"
        label={lobby.locked ? words.unlock : words.lock}
        onClick={singleClick(() => link.command({ type: "lock", locked: !lobby.locked }))}
      />
      <Button icon="minus" label={words.removeSomebody} aria-haspopup="dialog" onClick={open} />
      {removing && <Removal {...props} onClose={() => setRemoving(false)} />}
    </>
  );
}

export function LobbyTools(props: LobbyToolsProps) {
  return (
    <div class="lobby-tools">
      {props.hosting && props.lobby.code && <HostTools {...props} />}
      <GuestNameButton />
      <ReportButton things={namesToReport(playersIn(props))} />
    </div>
  );
}
