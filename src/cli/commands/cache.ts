import type { Command } from 'commander';
import { counted } from '../../support/reporter.ts';
import { printFigures } from '../figures.ts';
import { addCommand, type FigureFlags } from '../flags.ts';
import { terminalReporter } from '../terminal.ts';

const MEBIBYTE = 2 ** 20;

export function register(program: Command): void {
  const description = 'show where vectors and prepared models lie, and their size';
  const command = addCommand(program, 'cache', description, 'cache --json')
    .option('--json', 'print the folders and sizes as JSON')
    .action(async (flags: FigureFlags) => {
      const result = await (await import('../../commands/cache.ts')).cache();
      const rows = Object.entries({ Vectors: result.vectors, 'Prepared models': result.prepared }).map(
        ([name, { files, bytes, mostBytes, folder }]) => [
          name,
          { count: files },
          bytes / MEBIBYTE,
          { count: mostBytes / MEBIBYTE },
          folder,
        ],
      );
      await printFigures(result, [{ header: ['Cache', 'Files', 'MiB', 'At most', 'Folder'], rows }], flags);
    });
  addCommand(command, 'clear', 'remove the vectors and prepared models; downloads stay', 'cache clear')
    .option('--json', 'print what was removed as JSON')
    .action(async (_, clear: Command) => {
      // A flag that both commands have goes to the outer one.
      const flags = clear.optsWithGlobals();
      const result = await (await import('../../commands/cache.ts')).cacheClear();
      if (flags.json) return printFigures(result, [], flags);
      const { folder, vectors, prepared } = result;
      const size = ((vectors.bytes + prepared.bytes) / MEBIBYTE).toFixed(1);
      terminalReporter(flags).info(
        `removed ${counted(vectors.files + prepared.files, 'file')}, ${size} MiB, from ${folder}`,
      );
    });
}
