/** To add a language, list it here. The compiler then names every catalogue that lacks it, and every missing key. */
const languages = ["en"] as const;
type Language = (typeof languages)[number];

const isOffered = (tag: string | undefined): tag is Language => languages.some((offered) => offered === tag);

export const language: Language = navigator.languages.map((tag) => tag.split("-")[0]).find(isOffered) ?? "en";

/** Picks the reader's catalogue. The English one gives the shape that the others must have. */
export function translated<Catalogue>(catalogues: { en: Catalogue } & Record<Language, NoInfer<Catalogue>>): Catalogue {
  return catalogues[language];
}
