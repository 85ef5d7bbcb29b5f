import { escapeText } from "../svg.js";

/** An element round other elements. `opening` is its name, and any attributes. */
export const element = (opening: string, ...children: readonly string[]): string =>
  `<${opening}>${children.join("")}</${opening.split(" ")[0]}>`;

/** An element round text, which stays text. */
export const textElement = (opening: string, words: string): string => element(opening, escapeText(words));

/** A table of text. A row is its first cells, and the rest are blank; or it is one text, which spans them all. */
export function table(columns: readonly string[], rows: readonly (readonly string[] | string)[]): string {
  const line = (row: readonly string[] | string): string =>
    typeof row === "string"
      ? element("tr", textElement(`td colspan="${columns.length}"`, row))
      : element("tr", ...columns.map((_, column) => textElement("td", row[column] ?? "")));
  const head = element("tr", ...columns.map((column) => textElement("th", column)));
  return element("table", element("thead", head), element("tbody", ...rows.map(line)));
}

/**
 * Black and white, for any paper: the page has no set size, and a puzzle fits both A4's width and Letter's height.
 * Puzzles are inline blocks, which no browser splits across pages.
 */
export const STYLE = `
@page { margin: 12mm 14mm; }
* { box-sizing: border-box; }
html { color: #000; background: #fff; font: 11pt/1.3 Arial, Helvetica, sans-serif; }
body { max-width: 188mm; margin: 0 auto; overflow-wrap: anywhere; orphans: 1; widows: 1; }
h1 { margin: 0; font-size: 18pt; }
h2 { margin: 3mm 0 1mm; font-size: 13pt; }
h3 { margin: 0; font-size: 11pt; }
p, dl, dd { margin: 0; }
header { display: flex; flex-wrap: wrap; gap: 4mm 8mm; align-items: baseline; justify-content: space-between; }
.name::after { content: ""; display: inline-block; width: 65mm; margin-left: 2mm; border-bottom: 0.3mm solid; }
.rules { margin-bottom: 3mm; }
dl { display: grid; grid-template-columns: auto 1fr; column-gap: 4mm; margin: 1mm 0 1mm 4mm; }
dt, .goal { font-weight: bold; }
.puzzle, .answer { display: inline-block; width: 100%; padding: 1.5mm 0.5mm 3mm 0; vertical-align: top; break-inside: avoid; }
.puzzle { border-top: 0.4mm solid; }
.puzzle h3 { font-weight: normal; }
.task { display: flex; flex-wrap: wrap; column-gap: 2mm; }
.task div { flex: 1 1 38mm; }
.half { width: 50%; padding-right: 5mm; }
.third { width: 33.3%; padding-right: 4mm; }
svg { display: block; max-width: 100%; max-height: 80mm; height: auto; margin: 0 auto 1mm; font-size: 13px; text-anchor: middle; }
.jugs-bold { font-weight: bold; }
.jugs-water { fill: #bbb; }
.jugs-glass { fill: none; stroke: #000; stroke-width: 1.6; }
.jugs-dashed { stroke-dasharray: 3 3; }
.own { margin-bottom: 1mm; font-size: 10pt; }
.tables { display: flex; gap: 5mm; align-items: start; }
table { width: 100%; border-collapse: collapse; text-align: center; }
th, td { border: 0.2mm solid #666; padding: 0 0.5mm; }
th { font-size: 9pt; line-height: 1.2; overflow-wrap: normal; }
.puzzle table { table-layout: fixed; }
.puzzle th { overflow-wrap: anywhere; }
.puzzle td { height: 6.5mm; }
.puzzle th:first-child { width: 7mm; }
.puzzle th:nth-child(2) { width: 28mm; }
.tick { margin-top: 1.5mm; }
.tick::before { content: ""; display: inline-block; width: 3.5mm; height: 3.5mm; margin-right: 2mm; border: 0.3mm solid; }
.key { break-before: page; font-size: 9pt; }
.key h2 { margin-top: 0; }
.answer table { margin-top: 1mm; }
.answer td:nth-child(2) { white-space: nowrap; }
@media screen {
  body { padding: 10mm 3mm; }
  .key { margin-top: 15mm; padding-top: 5mm; border-top: 0.4mm dashed; }
}
`;
