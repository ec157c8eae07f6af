import type { ComponentChildren } from "preact";

/** A part of a page, named by its heading. */
export function TitledCard({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
