import type { Table } from '../report/table.ts';
import type { FigureFlags } from './flags.ts';

/** Prints a result as JSON, or as its tables and its signature. */
export async function printFigures(
  result: object & { signature?: string },
  tables: Table[],
  flags: FigureFlags,
): Promise<void> {
  const { writeOutput } = await import('../support/output.ts');
  if (flags.json) return writeOutput('-', `${JSON.stringify(result, null, 2)}\n`);
  const { formatTable } = await import('../report/table.ts');
  const blocks = tables.map((table) => formatTable(table, flags.tableFormat));
  if (result.signature && (flags.tableFormat ?? 'table') === 'table') blocks.push(`${result.signature}\n`);
  await writeOutput('-', blocks.join('\n'));
}
