import { api } from "../../net/api";
import { useLoad } from "../../net/load";
import { currentPlayer } from "../../net/player";
import { useStore } from "../../state/store";

export const adminPath = (section: string, item?: string): string => `/admin/${section}${item ? `/${item}` : ""}`;

/** Undefined until the server has said. */
export function useIsAdmin() {
  const me = useStore(currentPlayer);
  return useLoad(
    async () => (me === undefined ? undefined : me !== null && !me.guest && (await api.me()).admin === true),
    [me],
  );
}
