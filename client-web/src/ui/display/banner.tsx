import "./banner.css";

/** A ribbon across the top edge of a board. It hides little and takes no touch, so play goes on beneath it. */
export function Banner({ children }: { children: string }) {
  return (
    <p class="banner" aria-hidden="true">
      {children}
    </p>
  );
}
