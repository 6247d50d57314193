import { spreadsheetText } from '../../report/table.ts';

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
}

export function downloadJson(name: string, value: unknown): void {
  download(name, `${JSON.stringify(value, null, 2)}\n`);
}

/** Saves a TSV file in which no cell is a formula. The BOM tells spreadsheets that it is UTF-8. */
export function downloadTable(name: string, rows: readonly (readonly string[])[]): void {
  const quoted = (cell: string): string => (/["\t\r\n,;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = rows.map((row) => `${row.map((cell) => quoted(spreadsheetText(cell))).join('\t')}\n`);
  download(name, `\uFEFF${lines.join('')}`);
}
