/** What the server has written into the page about itself. Whatever is as by default is left out. */
interface Site {
  name?: string;
  /** The name of the provider of single sign-on. */
  provider?: string;
  passwords?: "off";
  access?: "invite" | "members";
}

export const site: Site = document.documentElement.dataset;

export const siteName = site.name ?? "Tickhall";
