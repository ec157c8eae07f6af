import { useLoad } from "../../net/load";
import { Failure, Loading } from "../../ui/states";

/** The pages of playing together, which load on demand. */
export function Together(props: { url: URL; segments: string[] }) {
  const { value, problem } = useLoad(() => import("./pages"), []);
  if (value) return <value.TogetherPages {...props} />;
  return <div class="page narrow">{problem ? <Failure problem={problem} /> : <Loading />}</div>;
}
