import { type Command, CommanderError, InvalidArgumentError } from 'commander';
import { CHECK_NAMES, type CheckName } from '../../checks/finding.ts';
import type { CheckResult } from '../../checks/result.ts';
import type { CheckOptions } from '../../commands/check.ts';
import { AntecedeError } from '../../support/errors.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addFigureFlags, choice, type FigureFlags, repeated, wholeNumber } from '../flags.ts';
import { addPronounFlags, addThresholdFlag } from '../pronoun-flags.ts';
import { say, terminalReporter } from '../terminal.ts';

type Flags = CheckOptions & FigureFlags & { quiet?: boolean };

const TOO_MANY_FINDINGS = 3;

function checkNames(value: string, earlier: CheckName[] = []): CheckName[] {
  const names = value.split(',').map((name) => CHECK_NAMES.find((known) => known === name.trim().toLowerCase()));
  if (names.every((name) => name !== undefined)) return [...earlier, ...names];
  throw new InvalidArgumentError(`Give some of ${CHECK_NAMES.join(', ')}, with commas between.`);
}

export function register(program: Command): void {
  const command = addCommand(
    program,
    'check <source> [translations...]',
    'find where a translation of an English text loses track of who is who',
    'check test.en system-a.de system-b.de --source-docs test.docs --report findings.html',
  )
    .option('--checks <names>', `some of ${CHECK_NAMES.join(', ')}, with commas between (default: all)`, checkNames)
    .addOption(choice('--address <form>', 'demand this form of address throughout', ['formal', 'informal']))
    .option('--reference <file>', 'a human translation, to tell what pronouns stand for (repeatable)', repeated)
    .option('--max-findings <n>', 'exit with status 3 past so many findings, of all systems together', wholeNumber(0))
    .option('--baseline <file>', "list and count only the findings that an earlier run's JSON lacks")
    .option('--fix', "make the safe edits in the translation's own file")
    .option('--decisions <file>', 'with --fix, make exactly the edits that were accepted in the report')
    .option('-o, --output <file>', 'write the fixed translation here instead; - is standard output')
    .option('--report <file>', 'write an HTML page on which to accept or reject each finding');
  addPronounFlags(addThresholdFlag(addFigureFlags(command))).action(
    async (source: string, translations: string[], flags: Flags) => {
      if (flags.output === '-' && flags.json) {
        const hint = 'give { output } a file';
        throw new AntecedeError('BAD_CALL', 'the translation and the JSON would both go to standard output', { hint });
      }
      const { check } = await import('../../commands/check.ts');
      const result = await check(source, translations, { ...flags, reporter: terminalReporter(flags) });
      // A reader that leaves early, as `head` does, must not open the gate.
      await print(result, flags).catch((error) => {
        if (result.passed !== false || error.code !== 'EPIPE') throw error;
      });
      if (result.passed !== false) return;
      say('error', `there are more findings than the ${flags.maxFindings} that { maxFindings } allows`);
      throw new CommanderError(TOO_MANY_FINDINGS, 'antecede.findings', '');
    },
  );
}

async function print(result: CheckResult, flags: Flags): Promise<void> {
  const { checkTables, findingLines } = await import('../../report/check-tables.ts');
  const { writeOutput } = await import('../../support/output.ts');
  const lines = flags.json ? [] : findingLines(result);
  if (flags.output === '-') return lines.forEach(terminalReporter({}).info);
  if (lines.length > 0) await writeOutput('-', `${lines.join('\n')}\n${flags.quiet ? '' : '\n'}`);
  if (flags.json || !flags.quiet) await printFigures(result, checkTables(result), flags);
}
