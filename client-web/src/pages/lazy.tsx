import type { FunctionComponent } from "preact";
import { useLoad } from "../net/load";
import { PendingPage } from "../ui/states";

/** A page whose code is fetched when it is first shown, which keeps the first visit small. */
export function lazyPage<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  let Page: FunctionComponent<Props> | undefined;
  return (props: Props) => {
    const { problem } = useLoad(async () => {
      Page ??= await load();
    }, []);
    if (Page) return <Page {...props} />;
    return <PendingPage problem={problem} />;
  };
}
