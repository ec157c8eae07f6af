/** The code of the projector link that this tab was opened with. It stands in for a login. */
export const projector = new URLSearchParams(location.search).get("projector") || undefined;

/** On a projector or in a frame the page is nobody's, whatever cookies there are, and has only screens that watch. */
export const watchOnly = projector !== undefined || window.self !== window.top;
