import { useSharedOrigin } from "../../net/address";
import { CopyButton } from "./copy-button";

/** Copies a link to a page of this site, under the address that works for other people. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  return <CopyButton label={label} value={useSharedOrigin() + path} />;
}
