import { useState } from "preact/hooks";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";
import { text } from "../../text";
import { labelledName } from "../../text/names";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { CardPage, Notice, PendingPage } from "../../ui/display/states";
import { goTo } from "../../ui/navigation/router";
import { LogInButton } from "../account/log-in-button";
import { AfterGuestName } from "../guest-name/after-name";
import { CodeForm } from "../together/code-form";
import { groupsApi } from "./api";
import { groupPaths } from "./paths";
import { groupsText } from "./text";

const words = groupsText.join;

function WrongCode() {
  return (
    <CardPage title={words.title}>
      <h1>{words.title}</h1>
      <Notice message={words.wrongCode} />
      <CodeForm />
    </CardPage>
  );
}

interface Props {
  code: string;
  group: { id: string; name: string };
}

function Joining({ code, group }: Props) {
  const { reason, run } = useAction();
  useLoad(async () => {
    run(() => groupsApi.join(group.id, code).then(() => goTo(groupPaths.one(group.id), { replace: true })));
  }, []);
  if (!reason) return <PendingPage />;
  return (
    <CardPage title={words.heading(group.name)}>
      <h1>{words.heading(group.name)}</h1>
      <Notice message={reason} />
      <Button label={text.tryAgain} onClick={() => location.reload()} />
    </CardPage>
  );
}

/** Opening a link joins nothing, since members see each other's names. */
function Question({ group, onYes }: Pick<Props, "group"> & { onYes(): void }) {
  const player = useStore(currentPlayer);
  return (
    <CardPage title={words.heading(group.name)}>
      <h1>{words.heading(group.name)}</h1>
      <p>
        {player && words.as(labelledName(player))} {words.lead}
      </p>
      <div class="button-row">
        {(!player || player.guest) && <LogInButton />}
        <Button primary label={words.button} onClick={onYes} />
      </div>
    </CardPage>
  );
}

export function JoinGroupPage({ code }: { code: string }) {
  const { value, problem } = useLoad(() => groupsApi.find(code), []);
  const [agreed, setAgreed] = useState(false);
  if (problem === "unknown_group") return <WrongCode />;
  if (!value) return <PendingPage problem={problem} />;
  if (!agreed) return <Question group={value.group} onYes={() => setAgreed(true)} />;
  return (
    <AfterGuestName>
      <Joining code={code} group={value.group} />
    </AfterGuestName>
  );
}
