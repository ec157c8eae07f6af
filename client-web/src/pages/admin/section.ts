import type { FunctionComponent } from "preact";

/** One tab of the admin page, at /admin/ID. Only an admin is shown it. */
export interface AdminSection {
  id: string;
  name: string;
  /** Its headings begin at h2. `item` is the segment of the address after the section's id. */
  View: FunctionComponent<{ item?: string }>;
}
