// Finds the names in a list as it is copied from a spreadsheet, a register or a document.

interface Row {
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
  given: /^((first|given|preferred) ?names?|first|forenames?|vorname|prénom|名)$/i,
  family: /^((last|family) ?name|last|surname|nachname|nom|姓|姓氏)$/i,
  whole: /^(full ?)?names?$|^(student|pupil|player|member)s?$|^(学生|学员|成员)?(姓名|名字)$|^学生$/i,
  both: /^(surname|last name|family name),? ?(given|first|fore)/i,
};

/** "Student_First_Name:" is read as "First Name". */
const headingIn = (cell = "") =>
  cell
    .replaceAll("_", " ")
    .replace(/^((student|pupil|player|member|child|legal)(['’]?s)? ?)+(?=.*name)/i, "")
    .replace(/ ?[:：*]$/, "");

const han = /^\p{Script=Han}+$/u;
const numbering = /^(?:[(（#]?\p{Nd}+(?:\s*[-–]\s+|[.)）、:．]\s*|\s+|(?=\p{Script=Han}))|[-–•*·]\s+)(?=\D)/u;
/** As mail programs put it after a name. It must not end up in a name that others see. */
const addressAfterName = /(?<=[\p{L}."”])(?: *[<(（]| +)[\w.+'-]+@[\w.-]+[>)）]?/gu;

const looksLikeName = (cell: string) => /\p{L}/u.test(cell) && !/[\d@]|^([mf男女]|male|female)$/i.test(cell);
const isPartOfName = (cell: string) => (han.test(cell) ? cell.length === 1 : !/[ ,]/.test(cell));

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
  const isHeading = (cell: string) => Object.values(headings).some((heading) => heading.test(headingIn(cell)));
  return rows.slice(0, 5).find(({ cells }) => cells.some(isHeading));
}

/** For names that stand side by side. They are numbered in the order of reading, in place of their lines. */
const oneToARow = (rows: Row[]): Row[] =>
  rows.flatMap(({ cells }) => cells.filter(Boolean)).map((cell, index) => ({ line: index + 1, cells: [cell] }));

/** Such as a row of a spreadsheet, or a seating plan. */
function hasNameInEachCell(rows: Row[]): boolean {
  const cells = rows.flatMap((row) => row.cells.filter(Boolean));
  if (headerOf(rows) || !cells.every(looksLikeName)) return false;
  const areWhole = !cells.some(isPartOfName);
  if (rows.length === 1) return cells.length > 2 || (cells.length === 2 && areWhole);
  return areWhole && widthOf(rows) > 2 && new Set(cells).size > 0.9 * cells.length;
}

/** A table that is copied from a PDF has spaces between its cells. In Chinese, one is enough. */
const withTabsForSpaces = (text: string): string =>
  text
    .replace(/^[^\S\n]+|[^\S\n]+$/gm, "")
    .replace(/(?<!\S)(\p{Script=Han})[^\S\n]+(\p{Script=Han})(?!\S)/gu, "$1$2")
    .replace(/[^\S\n]{2,}|(?<=\p{Script=Han})[^\S\n]|[^\S\n](?=\p{Script=Han})/gu, "\t");

function rowsOf(text: string): Row[] {
  if (text.includes("\t")) return split(text, "\t");
  const byCommas = split(text, ",，、");
  if (byCommas.length === 1 && /[;；]/.test(text)) return oneToARow(split(text, ";；"));
  if (/\D、\D/.test(text) || hasNameInEachCell(byCommas)) return oneToARow(byCommas);
  for (const separator of [";", ",，"]) {
    const rows = split(text, separator);
    // Two plain cells around a comma are rather a surname and a given name.
    const isRecord = ({ cells }: Row) => cells.length > (separator === ";" ? 1 : 2) || /^$|[\d@]/.test(cells[1] ?? "-");
    const isNumbered = ({ cells }: Row) => cells.length > 1 && /^[\d.]+$/.test(cells[0] ?? "");
    const hasHeader = (headerOf(rows)?.cells.length ?? 0) > 1;
    if (hasHeader || mostOf(rows, isRecord) || mostOf(rows, isNumbered)) return rows;
  }
  const bySpaces = split(withTabsForSpaces(text), "\t");
  const isTable = mostOf(bySpaces, ({ cells }) => cells.length > 2 || /^[男女]$/.test(cells[1] ?? ""));
  return isTable ? bySpaces : split(text, "\t");
}

function headedColumns({ cells }: Row, rows: Row[]): number[] {
  const [given = -1, family = -1, whole = -1, both = -1] = Object.values(headings).map((heading) =>
    cells.findIndex((cell) => heading.test(headingIn(cell))),
  );
  if (given >= 0 && family >= 0) return [given, family];
  if (whole >= 0 && family >= 0) return [whole, family];
  if (given >= 0 && whole >= 0 && mostOf(rows, (row) => isPartOfName(row.cells[whole] ?? ""))) return [given, whole];
  return [[whole, both, given, family].find((column) => column >= 0) ?? 0];
}

function likelyColumns(rows: Row[]): number[] {
  const cellsOf = (column: number) => rows.map(({ cells }) => cells[column]?.replace(numbering, "") ?? "");
  const holdsNames = (column: number) =>
    mostOf(rows, ({ cells }) => !/^\d+\p{L}$/u.test(cells[column] ?? "")) &&
    mostOf(cellsOf(column), looksLikeName) &&
    (rows.length < 3 || new Set(cellsOf(column)).size > 1);
  const first = Array.from({ length: widthOf(rows) }, (_, column) => column).find(holdsNames) ?? 0;
  return mostOf(cellsOf(first), isPartOfName) && holdsNames(first + 1) ? [first, first + 1] : [first];
}

export const widthOf = (rows: Row[]): number => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** A long register goes on beside itself, under the same heading. */
function columnsHeadedLike(column: number, { cells }: Row): number[] {
  return cells.flatMap((cell, index) => (cell === cells[column] ? [index] : []));
}

export function readList(pasted: string): Table {
  const text = pasted.replace(/^\ufeff/, "").replace(/\r\n?|[\v\u2028\u2029]/g, "\n");
  const all = rowsOf(text.replace(addressAfterName, ""));
  const header = headerOf(all);
  if (!header) {
    const rows = hasNameInEachCell(all) ? oneToARow(all) : all;
    return { rows, columns: likelyColumns(rows) };
  }
  // Each page of a register repeats the header.
  const rows = all.filter(({ line, cells }) => line > header.line && String(cells) !== String(header.cells));
  const columns = headedColumns(header, rows);
  const blocks = columnsHeadedLike(columns[0] ?? 0, header);
  if (columns.length > 1 || blocks.length === 1) return { rows, header, columns };
  const names = rows.map((row) => ({ ...row, cells: blocks.map((column) => row.cells[column] ?? "") }));
  return { rows: oneToARow(names), columns: [0] };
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
  const endsInSurname = headings.family.test(headingIn(header?.cells[columns.at(-1) ?? 0]));
  return (endsInSurname ? parts.reverse() : parts).join("");
}
