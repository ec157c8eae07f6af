import { useEffect } from "preact/hooks";
import type { Period } from "../../net/api";
import { TurnedAway } from "../../ui/display/states";
import { useTabVisible } from "../../ui/hooks/visible";
import { usePageTitle } from "../../ui/navigation/router";
import { Bar } from "./bar";
import { Programme } from "./programme";
import { tvText } from "./text";
import "./tv.css";

/** Keeps a projector from going dark. Browsers offer this only over https and on localhost. */
function useAwakeScreen(wanted: boolean): void {
  useEffect(() => {
    const lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}

export function TvPage({ period }: { period: Period }) {
  usePageTitle(tvText.title);
  useAwakeScreen(useTabVisible());
  return (
    <div class="tv">
      <h1 class="visually-hidden">{tvText.title}</h1>
      <Bar />
      <Programme period={period} />
      <TurnedAway />
    </div>
  );
}
