/** What these load on demand comes through `withRestOfSite`. */
const loadsLate = /src\/(pages\/routes|games\/(sokoban|manufactoria)\/index)\.tsx$/;

/** The sources that can run with only the first stylesheet and translation, given esbuild's metafile. */
export function earlyModules({ inputs }, entry) {
  const early = new Set([entry]);
  for (const importer of early) {
    for (const { path, kind } of inputs[importer]?.imports ?? []) {
      if (kind !== "dynamic-import" || !loadsLate.test(importer)) early.add(path);
    }
  }
  return early;
}
