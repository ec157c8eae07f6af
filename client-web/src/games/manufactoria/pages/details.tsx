import type { VariantInfo } from "../../../protocol/http";
import { howJudged, setupOf } from "../levels";

export function Details({ info }: { info: VariantInfo }) {
  const setup = setupOf(info);
  return setup.custom ? <p>{howJudged(setup)}</p> : null;
}
