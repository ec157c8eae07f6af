import { useState } from "preact/hooks";
import type { Invite, Pass } from "../../protocol/http";
import { site } from "../../state/site";
import { formatDate, formatTime } from "../../text/format";
import { Field } from "../../ui/controls/field";
import { SelectField } from "../../ui/controls/select";
import { paths } from "../../ui/navigation/router";
import type { AdminSection } from "../admin/section";
import { Passes, PassLink } from "./passes";
import { doorText } from "./text";
import { isWatchPage } from "./watch-pages";

const { invites, projectors } = doorText;
const lives = Object.entries(invites.lives).map(([id, name]) => ({ id, name }));
const usualHours = "168";

function Invites() {
  const [hours, setHours] = useState(usualHours);
  return (
    <Passes<Invite>
      kind="invites"
      lead={doorText.access[site.access ?? "open"]}
      describe={({ used, uses, expires_at }) =>
        `${invites.used(used, uses)} · ${invites.until(formatTime(expires_at))}`
      }
      show={({ code, path }) => (
        <>
          <code>{code}</code>
          <PassLink path={path} />
        </>
      )}
    >
      <SelectField label={invites.life} name="hours" options={lives} value={hours} onChange={setHours} />
      <Field label={invites.uses} name="uses" type="number" min={1} max={100_000} />
    </Passes>
  );
}

function ProjectorLink({ code }: { code: string }) {
  const [page, setPage] = useState(paths.tv());
  const [pathname = "", query] = page
    .trim()
    .replace(/^https?:\/\/[^/]+|#.*/g, "")
    .split("?");
  const fits = isWatchPage({ pathname });
  const fields = new URLSearchParams(query);
  fields.set("projector", code);
  return (
    <>
      <Field label={projectors.page} hint={projectors.pageHint} value={page} aria-invalid={!fits} onChange={setPage} />
      {fits && <PassLink path={`${pathname}?${fields}`} />}
    </>
  );
}

function View() {
  return (
    <>
      <Invites />
      {site.access === "members" && (
        <Passes<Pass>
          kind="projectors"
          lead={projectors.lead}
          describe={({ created_at }) => formatDate(created_at)}
          show={({ code }) => <ProjectorLink code={code} />}
        />
      )}
    </>
  );
}

export const doorSection: AdminSection = { id: "door", name: doorText.section, View };
