import { useState } from "preact/hooks";
import { useWindowEvent } from "./listen";

/** False while the tab is hidden or its window is minimised. */
export function useTabVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useWindowEvent("visibilitychange", () => setVisible(!document.hidden));
  return visible;
}
