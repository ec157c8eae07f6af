import type { ComponentChildren } from "preact";
import "./gauge.css";

/** One reading of a scoreboard. It belongs in a `<dl class="gauges">`. */
export function Gauge({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
