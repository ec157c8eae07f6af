import { useLayoutEffect, useRef } from "preact/hooks";
import { Arch } from "../../ui/display/arch";
import { Icon, type IconName } from "../../ui/display/icon";

/** The cards replace one another with no change of address, so each takes the focus as a new page would. */
export function Heading({ icon, title, lead }: { icon: IconName; title: string; lead: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="account-heading">
      <Arch>
        <Icon name={icon} />
      </Arch>
      <h1 ref={heading} tabIndex={-1}>
        <bdi>{title}</bdi>
      </h1>
      <p class="muted">{lead}</p>
    </div>
  );
}
