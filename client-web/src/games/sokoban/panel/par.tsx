import { api } from "../../../net/api";
import { useLoad } from "../../../net/load";
import type { ResultMessage } from "../../../protocol/server";
import { setupOf } from "../levels/describe";
import { sokobanText } from "../text";

export function AgainstPar({ result: { game, variant, seats, ranked } }: { result: ResultMessage }) {
  const par = useLoad(async () => setupOf(await api.variant(game, variant)).about.par, [variant]).value;
  const { moves, pushes } = seats[0]?.measures ?? {};
  if (!par || moves === undefined || pushes === undefined) return null;
  const over = moves - par.moves || pushes - par.pushes;
  return (
    <p>
      {ranked && over <= 0 && <strong>{over < 0 ? sokobanText.underPar : sokobanText.onPar} </strong>}
      {sokobanText.parIs(par)}
    </p>
  );
}
