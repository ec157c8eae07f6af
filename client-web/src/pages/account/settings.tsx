import { useId, useState } from "preact/hooks";
import { games } from "../../games/registry";
import { api, request } from "../../net/api";
import { useLoad } from "../../net/load";
import { deleteAccount, logOutEverywhere, rename } from "../../net/player";
import type { Player } from "../../protocol/common";
import type { RecoveryCodeBody, WaysInBody } from "../../protocol/http";
import { site } from "../../state/site";
import { text } from "../../text";
import { useAction } from "../../ui/controls/action";
import { Button } from "../../ui/controls/button";
import { Dialog } from "../../ui/controls/dialog";
import { Failure, Notice } from "../../ui/display/states";
import { paths } from "../../ui/navigation/router";
import { waysIn } from "../sign-on/api";
import { ConfirmedForm, firstPasswordSetting, linkSettings } from "../sign-on/settings";
import { signOnText } from "../sign-on/text";
import { solutionsText } from "../solutions/text";
import { downloadData } from "./download";
import { Form, fields } from "./form";
import type { Done, Setting } from "./setting";

const { account } = text;
const renewCode = (password: string) => request<RecoveryCodeBody>("POST", "/me/recovery-code", { password });

interface Props {
  player: Player;
  onCode(recoveryCode: string): void;
}

function passwordSettings(ways: WaysInBody, onCode: Props["onCode"], done: Done): Setting[] {
  if (site.passwords === "off") return [];
  return ways.password
    ? [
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
            >
              {ways.linked && site.provider && <p>{signOnText.staysLinked(site.provider)}</p>}
            </Form>
          ),
        },
        {
          title: account.newCode,
          lead: account.newCodeLead,
          form: (
            <Form
              fields={[fields.password]}
              label={account.makeCode}
              onSubmit={(password) => renewCode(password).then(({ recovery_code }) => onCode(recovery_code))}
            />
          ),
        },
      ]
    : [firstPasswordSetting(ways, done)];
}

function settingsOf({ player, onCode }: Props, ways: WaysInBody, done: Done): Setting[] {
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
    ...passwordSettings(ways, onCode, done),
    ...linkSettings(ways, done),
    {
      title: account.endLogins,
      lead: account.endLoginsLead,
      form: <Form fields={[]} label={account.endLogins} onSubmit={logOutEverywhere} />,
    },
    {
      title: account.delete,
      lead: account.deleteLead,
      form: (
        <ConfirmedForm
          ways={ways}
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
  const { value: ways, problem, reload } = useLoad(waysIn, []);
  function done(news: string): void {
    show({ news });
    reload();
  }
  const settings = ways ? settingsOf(props, ways, done) : [];
  const opened = settings.find(({ title }) => title === open);
  return (
    <section class="account-settings stack" aria-labelledby={headingId}>
      <h2 id={headingId}>{account.settings}</h2>
      {ways?.linked && site.provider && <p>{signOnText.linked(site.provider)}</p>}
      {problem && <Failure problem={problem} />}
      <div class="button-row">
        <Button label={account.export} aria-busy={download.busy} onClick={() => download.run(downloadData)} />
        {settings.map(({ title }) => (
          <Button key={title} label={title} onClick={() => show({ open: title })} />
        ))}
      </div>
      <p class="button-row">
        {games.map(
          ({ id, name, spoilers }) =>
            spoilers && (
              <a key={id} href={paths.levels(id, "solutions")}>
                {solutionsText.heading(name)}
              </a>
            ),
        )}
      </p>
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
