import { useEffect, useState } from "preact/hooks";
import { api } from "../../../net/api";
import { addLevels } from "../../../net/collections";
import { useLoad } from "../../../net/load";
import type { Setup } from "../../../protocol/games/manufactoria";
import { useAction } from "../../../ui/controls/action";
import { Button, SubmitButton } from "../../../ui/controls/button";
import { Dialog } from "../../../ui/controls/dialog";
import { Checkbox } from "../../../ui/controls/field";
import { optionsOf, SelectField } from "../../../ui/controls/select";
import { submitted } from "../../../ui/controls/submit";
import { Notice } from "../../../ui/display/states";
import { goTo, paths } from "../../../ui/navigation/router";
import { gameId } from "../id";
import { setupOf } from "../levels";
import { bareCode } from "../machine/machine";
import { words } from "../text";
import type { Runner } from "./runner";
import "./define.css";

const { define } = words;

/** The level that the player has just defined. It is a new one, so its machine has yet to solve it. */
let justDefined: string | undefined;

export function useSubmitOfDefiner(variant: string, runner: Runner): void {
  useEffect(() => {
    if (!runner.ready || justDefined !== variant) return;
    justDefined = undefined;
    runner.submit();
  }, [runner.ready, variant]);
}

function DefineDialog({ setup, code, onClose }: { setup: Setup; code: string; onClose(): void }) {
  const { busy, reason, run } = useAction();
  const hasPairs = setup.examples.some(({ tape }) => tape.symbols.includes("g"));
  const [domain, setDomain] = useState<keyof typeof define.domains>(hasPairs ? "pair" : "any");

  async function defineAndOpen(form: FormData): Promise<void> {
    const options = { define: form.has("output") ? "transform" : "accept", domain };
    const [variant] = (await addLevels(gameId, code, options)).variants;
    if (!variant) return;
    justDefined = variant.id;
    goTo(`${paths.play(gameId, variant.id)}#${bareCode(code)}`);
  }

  return (
    <Dialog title={define.offer} onClose={onClose}>
      <form class="stack" onSubmit={submitted((form) => run(() => defineAndOpen(form)))}>
        <p>{define.effect}</p>
        <SelectField label={define.domain} options={optionsOf(define.domains)} value={domain} onChange={setDomain} />
        <Checkbox label={define.output} name="output" defaultChecked={setup.kind === "transform"} />
        {reason && <Notice message={reason} />}
        <SubmitButton label={define.confirm} aria-busy={busy} />
      </form>
    </Dialog>
  );
}

interface OfferProps {
  variant: string;
  /** Of a correct machine. Without it, the player's newest solution is offered. */
  code?: string;
  lead?: string;
}

async function loadOffer({ variant, code }: OfferProps) {
  const info = await api.variant(gameId, variant);
  const setup = setupOf(info);
  if (!setup.custom || setup.custom.defined || !info.collection || info.published) return undefined;
  const solution = code ?? (await api.mySolutions(variant)).solutions[0]?.code;
  return solution ? { setup, code: solution } : undefined;
}

/** Nothing but for a level on the player's own list that is judged on its examples alone. */
export function DefineOffer(props: OfferProps) {
  const offer = useLoad(() => loadOffer(props), [props.variant]).value;
  const [open, setOpen] = useState(false);
  if (!offer) return null;
  return (
    <div class="mf-define">
      <p>{props.lead ?? define.why}</p>
      <Button label={props.code ? define.offer : define.offerNewest} onClick={() => setOpen(true)} />
      {open && <DefineDialog {...offer} onClose={() => setOpen(false)} />}
    </div>
  );
}

export const PublishAdvice = (props: OfferProps) => <DefineOffer {...props} lead={define.recommended} />;
