import "./tabs.css";

export interface Tab {
  name: string;
  href: string;
  current: boolean;
}

/** A choice between pages. Each has its own address, so these are links. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ name, href, current }) => (
        <a key={name} href={href} aria-current={current}>
          {name}
        </a>
      ))}
    </nav>
  );
}
