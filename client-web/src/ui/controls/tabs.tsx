import type { ComponentChildren } from "preact";
import "./tabs.css";

interface Tab {
  name: string;
  href: string;
  current: boolean;
  picture?: ComponentChildren;
}

/** A choice between pages. Each has its own address, so these are links. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ name, href, current, picture }) => (
        <a key={name} href={href} aria-current={current}>
          {picture}
          {name}
        </a>
      ))}
    </nav>
  );
}
