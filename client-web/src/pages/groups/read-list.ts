// Finds the names in a list as it is copied from a spreadsheet, a register or a document.

export interface Row {
  /** Of the pasted text, from 1. */
  line: number;
  cells: string[];
}

export interface Table {
  /** Without blank lines, and without the header and what is above it. */
  rows: Row[];
  header?: Row;
  /** The columns that seem to make up a name, in the order that they are read. */
  columns: number[];
}

const headings = {
  given: /^((first|given|preferred) ?names?|first|forenames?|名)$/i,
  family: /^((last|family) ?name|last|surname|姓|姓氏)$/i,
  whole:
    /^((full|student|pupil|player|member)('?s)? ?)?names?$|^(student|pupil|player|member)s?$|^(学生|学员|成员)?(姓名|名字)$|^学生$/i,
  both: /^(surname|last name|family name), ?(given|first|fore)/i,
};

const han = /^\p{Script=Han}+$/u;
const numbering = /^(?:[(（#]?\p{Nd}+(?:[.)）、:．]\s*|\s+|(?=\p{Script=Han}))|[-–•*·]\s+)(?=\D)/u;

function tidy(cell: string): string {
  return (
    cell
      .replace(/[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim()
      .replace(/^["“](.*)["”]$/, "$1")
      // A register pads a name of two characters to the width of three.
      .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "")
      .trim()
  );
}

/** A cell in quotes may hold the separator, line breaks and doubled quotes. */
function split(text: string, separator: string): Row[] {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))([${separator}\\n])`, "gy");
  const rows: Row[] = [];
  let row: Row = { line: 1, cells: [] };
  let line = 1;
  for (const [all, quoted, plain = "", end] of `${text}\n`.matchAll(cell)) {
    row.cells.push(tidy(quoted?.replaceAll('""', '"') ?? plain));
    line += all.split("\n").length - 1;
    if (end !== "\n") continue;
    if (row.cells.some(Boolean)) rows.push(row);
    row = { line, cells: [] };
  }
  return rows;
}

const mostOf = <Item>(items: Item[], test: (item: Item) => boolean) => items.filter(test).length * 2 > items.length;

function headerOf(rows: Row[]): Row | undefined {
  const isHeading = (cell: string) => Object.values(headings).some((heading) => heading.test(cell));
  return rows.slice(0, 5).find(({ cells }) => cells.some(isHeading));
}

function rowsOf(text: string): Row[] {
  if (text.includes("\t")) return split(text, "\t");
  const byPunctuation = split(text, ",;，；、");
  const [first] = byPunctuation;
  const isSentence = first && byPunctuation.length === 1 && (first.cells.length > 2 || /[;，；、]/.test(text));
  if (isSentence) return first.cells.filter(Boolean).map((cell, index) => ({ line: index + 1, cells: [cell] }));
  for (const separator of [";", ",，"]) {
    const rows = split(text, separator);
    // Two plain cells around a comma are rather a surname and a given name.
    const isRecord = ({ cells }: Row) =>
      cells.length > (separator === ";" ? 1 : 2) || /^[\d.]*$|@/.test(cells[1] ?? "-");
    const isNumbered = ({ cells }: Row) => cells.length > 1 && /^[\d.]+$/.test(cells[0] ?? "");
    const hasHeader = (headerOf(rows)?.cells.length ?? 0) > 1;
    if (hasHeader || mostOf(rows, isRecord) || mostOf(rows, isNumbered)) return rows;
  }
  return split(text, "\t");
}

function headedColumns({ cells }: Row): number[] {
  const [given = -1, family = -1, whole = -1, both = -1] = Object.values(headings).map((heading) =>
    cells.findIndex((cell) => heading.test(cell)),
  );
  if (given >= 0 && family >= 0) return [given, family];
  if (whole >= 0 && family >= 0) return [whole, family];
  return [[whole, both, given, family].find((column) => column >= 0) ?? 0];
}

function likelyColumns(rows: Row[]): number[] {
  const cellsOf = (column: number) => rows.map(({ cells }) => cells[column]?.replace(numbering, "") ?? "");
  const looksLikeName = (cell: string) => /\p{L}/u.test(cell) && !/[\d@]|^([mf男女]|male|female)$/i.test(cell);
  const holdsNames = (column: number) =>
    mostOf(rows, ({ cells }) => !/^\d+\p{L}$/u.test(cells[column] ?? "")) &&
    mostOf(cellsOf(column), looksLikeName) &&
    (rows.length < 3 || new Set(cellsOf(column)).size > 1);
  const first = Array.from({ length: widthOf(rows) }, (_, column) => column).find(holdsNames) ?? 0;
  const isPart = (cell: string) => (han.test(cell) ? cell.length === 1 : !/[ ,]/.test(cell));
  return mostOf(cellsOf(first), isPart) && holdsNames(first + 1) ? [first, first + 1] : [first];
}

export const widthOf = (rows: Row[]): number => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export function readList(pasted: string): Table {
  const all = rowsOf(pasted.replace(/^\ufeff/, "").replace(/\r\n?|[\v\u2028\u2029]/g, "\n"));
  const header = headerOf(all);
  const rows = all.filter(({ line }) => line > (header?.line ?? 0));
  return { rows, header, columns: header ? headedColumns(header) : likelyColumns(rows) };
}

/** "Lee, Ann" is read as Ann Lee. A Chinese name has its surname first, and no space. */
export function nameIn({ cells }: Row, columns: number[], header?: Row): string {
  const partsOf = (column: number) => {
    const parts = tidy((cells[column] ?? "").replace(numbering, "")).split(/ ?[,，] ?/);
    return parts.every((part) => han.test(part))
      ? [parts.join("")]
      : [...parts.slice(1, 2), parts[0], ...parts.slice(2)];
  };
  const parts = columns.flatMap(partsOf).filter((part): part is string => Boolean(part));
  if (!parts.every((part) => han.test(part))) return parts.join(" ");
  const endsInSurname = headings.family.test(header?.cells[columns.at(-1) ?? 0] ?? "");
  return (endsInSurname ? parts.reverse() : parts).join("");
}
