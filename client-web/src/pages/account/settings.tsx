import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { api } from "../../net/api";
import { deleteAccount, logOutEverywhere, rename } from "../../net/player";
import type { Player } from "../../protocol/common";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Dialog } from "../../ui/controls/dialog";
import { Notice } from "../../ui/display/states";
import { downloadData } from "./download";
import { Form, fields } from "./form";

const { account } = text;

interface Setting {
  title: string;
  lead?: string;
  form: VNode;
}

interface Props {
  player: Player;
  onCode(recoveryCode: string): void;
}

/** `done` closes the dialog with some news. The last three need none, since they replace the whole card. */
function settingsOf({ player, onCode }: Props, done: (news: string) => void): Setting[] {
  return [
    {
      title: account.rename,
      form: (
        <Form
          fields={[{ ...fields.newName, defaultValue: player.name }]}
          label={account.save}
          onSubmit={(name) => rename(name.trim()).then(() => done(account.renamed))}
        />
      ),
    },
    {
      title: account.changePassword,
      lead: account.changePasswordLead,
      form: (
        <Form
          fields={[{ ...fields.password, label: account.currentPassword }, fields.newPassword]}
          label={account.save}
          onSubmit={(password, new_password) =>
            api.changePassword({ password, new_password }).then(() => done(account.passwordChanged))
          }
        />
      ),
    },
    {
      title: account.newCode,
      lead: account.newCodeLead,
      form: (
        <Form
          fields={[fields.password]}
          label={account.makeCode}
          onSubmit={(password) => api.renewRecoveryCode(password).then(({ recovery_code }) => onCode(recovery_code))}
        />
      ),
    },
    {
      title: account.endLogins,
      lead: account.endLoginsLead,
      form: <Form fields={[]} label={account.endLogins} onSubmit={logOutEverywhere} />,
    },
    {
      title: account.delete,
      lead: account.deleteLead,
      form: (
        <Form
          fields={[fields.password]}
          label={account.deleteForGood}
          onSubmit={(password) => deleteAccount(player, password)}
        />
      ),
    },
  ];
}

export function Settings(props: Props) {
  const headingId = useId();
  const [{ open, news }, show] = useState<{ open?: string; news?: string }>({});
  const download = useAction();
  const settings = settingsOf(props, (news) => show({ news }));
  const opened = settings.find(({ title }) => title === open);
  return (
    <section class="account-settings stack" aria-labelledby={headingId}>
      <h2 id={headingId}>{account.settings}</h2>
      <div class="button-row">
        <button type="button" class="button" aria-busy={download.busy} onClick={() => download.run(downloadData)}>
          {account.export}
        </button>
        {settings.map(({ title }) => (
          <button key={title} type="button" class="button" onClick={() => show({ open: title })}>
            {title}
          </button>
        ))}
      </div>
      <p role="status">{news}</p>
      {download.problem && <Notice message={text.problems[download.problem]} />}
      {opened && (
        <Dialog title={opened.title} kind="account-dialog" onClose={() => show({})}>
          {opened.lead && <p>{opened.lead}</p>}
          {opened.form}
        </Dialog>
      )}
    </section>
  );
}
