/** In a closed hall this page is a first visit, so it does without the rest of the site's styles and text. */
export const loadAccountPage = async () => (await import("./page")).AccountPage;
