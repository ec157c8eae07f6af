import { useId, useState } from "preact/hooks";
import { listCollections } from "../../net/collections";
import { useLoad } from "../../net/load";
import type { CollectionInfo, InstalledBody } from "../../protocol/http";
import { wordMessage } from "../../text/from-server";
import { useAction } from "../../ui/controls/action";
import { SubmitButton } from "../../ui/controls/button";
import { ConfirmButton } from "../../ui/controls/confirm-button";
import { Checkbox, Field } from "../../ui/controls/field";
import { submitted } from "../../ui/controls/submit";
import { UploadProgress, useUpload } from "../../ui/controls/upload";
import { Awaited, Notice } from "../../ui/display/states";
import { TitledCard } from "../../ui/display/titled-card";
import { adminApi } from "./api";
import type { AdminSection } from "./section";
import { adminText } from "./text";

const words = adminText.collections;
const mostSkippedShown = 20;

function Outcome({ installed }: { installed: InstalledBody }) {
  return (
    <>
      <p>{installed.new ? words.installed(installed.levels, installed.encoding) : words.known}</p>
      {installed.skipped.slice(0, mostSkippedShown).map((level) => (
        <p key={level.position} class="muted">
          {words.skipped(level.position, level.line, wordMessage(level) ?? level.reason)}
        </p>
      ))}
    </>
  );
}

function Install({ onInstalled }: { onInstalled(): void }) {
  const id = useId();
  const { busy, reason, progress, start } = useUpload();
  const [installed, setInstalled] = useState<InstalledBody>();

  function submit(chosen: FormData): void {
    const file = chosen.get("file") as File;
    const options = {
      name: file.name.replace(/\.\w+$/, ""),
      rule: chosen.has("locking") ? "locking" : undefined,
      encoding: String(chosen.get("encoding")).trim() || undefined,
    };
    setInstalled(undefined);
    start(
      (upload) => adminApi.install(file, options, upload),
      (answer) => {
        setInstalled(answer);
        onInstalled();
      },
    );
  }

  return (
    <form class="card stack" aria-label={words.install} onSubmit={submitted(submit)}>
      <h2>{words.install}</h2>
      <p class="muted">{words.lead}</p>
      <div class="field">
        <label for={`${id}-file`}>{words.file}</label>
        <input id={`${id}-file`} class="input" type="file" name="file" required />
      </div>
      <Checkbox label={words.locking} name="locking" />
      <Field label={words.encoding} name="encoding" placeholder="windows-1251" autocapitalize="none" />
      <SubmitButton label={words.send} aria-busy={busy} />
      {busy && <UploadProgress {...progress} />}
      {reason && <Notice message={reason} />}
      <div role="status">{installed && <Outcome installed={installed} />}</div>
    </form>
  );
}

function Installed({
  collection: { id, about, levels },
  onRemoved,
}: {
  collection: CollectionInfo;
  onRemoved(): void;
}) {
  const { reason, run } = useAction();
  const title = String(about.title || id);
  return (
    <li>
      <div>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <p class="muted">{words.levels(levels)}</p>
        {reason && <Notice message={reason} />}
      </div>
      <ConfirmButton
        icon="cross"
        label={words.remove}
        question={words.confirmRemove(title)}
        onConfirm={() => run(() => adminApi.remove(id).finally(onRemoved))}
      />
    </li>
  );
}

function Collections() {
  const loaded = useLoad(
    async () => (await listCollections("sokoban")).filter((each) => !each.built_in && !each.own),
    [],
  );
  return (
    <>
      <Install onInstalled={loaded.reload} />
      <TitledCard title={words.list}>
        <Awaited loaded={loaded}>
          {(collections) =>
            collections.length === 0 ? (
              <p class="muted">{words.none}</p>
            ) : (
              <ul class="admin-rows">
                {collections.map((collection) => (
                  <Installed key={collection.id} collection={collection} onRemoved={loaded.reload} />
                ))}
              </ul>
            )
          }
        </Awaited>
      </TitledCard>
    </>
  );
}

export const collectionsSection: AdminSection = { id: "collections", name: words.name, View: Collections };
