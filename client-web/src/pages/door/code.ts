/** The invitation's code in what was typed, which may be its whole link or an input method's wide letters. */
export const codeIn = (typed: string): string => typed.normalize("NFKC").replace(/.*\//, "");
