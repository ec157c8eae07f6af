import type { Period } from "../../net/api";
import { TurnedAway } from "../../ui/display/states";
import { usePageTitle } from "../../ui/navigation/router";
import { Bar } from "./bar";
import { TvContent } from "./content";
import { useAwakeScreen } from "./full-screen";
import { tvText } from "./text";
import "./tv.css";

export function TvPage({ period }: { period: Period }) {
  usePageTitle(tvText.title);
  useAwakeScreen();
  return (
    <div class="tv">
      <h1 class="visually-hidden">{tvText.title}</h1>
      <Bar />
      <TvContent period={period} />
      <TurnedAway />
    </div>
  );
}
