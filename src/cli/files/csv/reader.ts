import { CODE_FENCE, type FileRecord, type RecordReader } from "../records.js";
import { CsvColumns } from "./columns.js";
import { type CsvHeader, SEPARATOR_LINE } from "./header.js";
import { type CsvRow, CsvRows } from "./rows.js";

const isBlank = ({ cells, problem }: CsvRow): boolean =>
  !problem && (cells.every((cell) => cell.trim() === "") || (cells.length === 1 && CODE_FENCE.test(cells[0])));

/** Reads the rows under a header. What is above it, empty rows and the header's repeats are passed over. */
export class CsvReader implements RecordReader {
  private readonly header: CsvHeader;
  private readonly rows: CsvRows;
  private table: { readonly names: readonly string[]; readonly columns: CsvColumns } | undefined;
  private rowNumber = 0;

  constructor(header: CsvHeader) {
    this.header = header;
    this.rows = new CsvRows(header.separator);
  }

  push(text: string): FileRecord[] {
    return this.records(this.rows.push(text));
  }

  end(): FileRecord[] {
    return this.records(this.rows.end());
  }

  private records(rows: readonly CsvRow[]): FileRecord[] {
    const { line, separator } = this.header;
    const records: FileRecord[] = [];
    for (const row of rows) {
      if (row.line === 1 && SEPARATOR_LINE.test(row.cells.join(separator))) continue;
      this.rowNumber++;
      if (row.line < line || isBlank(row)) continue;
      if (!this.table) this.table = { names: row.cells, columns: new CsvColumns(row.cells, separator) };
      else if (!this.table.names.every((name, index) => name === row.cells[index]?.replace("\uFEFF", ""))) {
        records.push(this.table.columns.record(row, this.rowNumber));
      }
    }
    return records;
  }
}
