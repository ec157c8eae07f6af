import { api } from "./api";
import { useLoad } from "./load";

const thisMachine = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

interface SharedAddress {
  origin: string;
  /** It works on no other device. */
  onlyHere: boolean;
}

/** The address to give to other people, which is not the page's own if that is localhost. Undefined while it loads. */
export function useSharedAddress(): SharedAddress | undefined {
  const { value, problem } = useLoad(api.address, []);
  if (!value && !problem) return undefined;
  const origin = value?.public_url ?? value?.lan_urls?.[0] ?? location.origin;
  return { origin, onlyHere: thisMachine.test(new URL(origin).hostname) };
}

/** The same for a link that is needed at once. It is the page's own until the server has answered. */
export function useSharedOrigin(): string {
  return useSharedAddress()?.origin ?? location.origin;
}
