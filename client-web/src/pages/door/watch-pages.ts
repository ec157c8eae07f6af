/** The server has the same list, of the pages that may be framed. */
export const isWatchPage = ({ pathname }: { pathname: string }): boolean =>
  /^\/(tv|watch(\/[^/]+)?|players\/[^/]+\/live|tournaments\/[^/]+\/screen)\/?$/.test(pathname);
