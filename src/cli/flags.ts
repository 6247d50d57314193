import { type Command, InvalidArgumentError, Option } from 'commander';
import type { TableFormat } from '../report/table.ts';

/** A subcommand with the example that its help shows, and with `--quiet`. */
export function addCommand(parent: Command, usage: string, description: string, example: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--quiet', 'print no progress or summary, only warnings and errors')
    .addHelpText('after', `\nExample:\n  antecede ${example}`);
}

export function choice(flags: string, description: string, values: readonly string[]): Option {
  return new Option(flags, description).choices(values);
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    if (/^-?\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function probability(value: string): number {
  if (value.trim() !== '' && Number(value) >= 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 1, such as 0.5.');
}

export function addOutputFlag(command: Command): Command {
  return command.option('-o, --output <file>', 'where to write; - is standard output', '-');
}

export function addThreadsFlag(command: Command): Command {
  return command.option('--threads <n>', 'worker threads (default: the cores)', wholeNumber(1, 256));
}

export interface FigureFlags {
  json?: boolean;
  tableFormat?: TableFormat;
}

export function addFigureFlags(command: Command): Command {
  return command
    .option('--json', 'print the figures as JSON')
    .addOption(choice('--table-format <name>', 'how tables are printed', ['table', 'tsv', 'markdown', 'latex']));
}
