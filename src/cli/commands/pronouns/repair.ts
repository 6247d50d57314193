import type { Command } from 'commander';
import type { RepairOptions } from '../../../commands/pronouns/repair.ts';
import { addCommand, addOutputFlag } from '../../flags.ts';
import { addPronounFlags, addThresholdFlag } from '../../pronoun-flags.ts';
import { terminalReporter } from '../../terminal.ts';

export function register(parent: Command): void {
  const command = addCommand(
    parent,
    'repair <source> [translation]',
    'rewrite pronouns that disagree with their antecedents, and list the changes',
    'pronouns repair test.en system.de --source-docs test.docs -o repaired.de',
  );
  addOutputFlag(command)
    .option('--changes <file>', 'also write the changes, and the cases left alone, as JSON')
    .option('--decisions <file>', 'make exactly the repairs that were accepted in the report');
  addPronounFlags(addThresholdFlag(command)).action(
    async (source: string, translation: string | undefined, flags: RepairOptions & { quiet?: boolean }) => {
      const { pronounsRepair } = await import('../../../commands/pronouns/repair.ts');
      await pronounsRepair(source, translation ?? source, { ...flags, reporter: terminalReporter(flags) });
    },
  );
}
