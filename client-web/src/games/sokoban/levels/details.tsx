import type { VariantInfo } from "../../../protocol/http";
import { Credits } from "../panel/about";
import { sokobanText } from "../text";
import { setupOf } from "./describe";
import { Thumbnail } from "./tile";

export const Picture = ({ info }: { info: VariantInfo }) => <Thumbnail setup={setupOf(info)} width={720} />;

export function Details({ info }: { info: VariantInfo }) {
  const setup = setupOf(info);
  const { notes, par } = setup.about;
  return (
    <>
      {!info.published && <Credits setup={setup} variant={info.id} />}
      {notes && <p class="sokoban-notes">{notes}</p>}
      {par && <p>{sokobanText.parIs(par)}</p>}
    </>
  );
}
