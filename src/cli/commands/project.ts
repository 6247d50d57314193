import type { Command } from 'commander';
import type { ProjectOptions } from '../../commands/project.ts';
import { printFigures } from '../figures.ts';
import { addCommand, addOutputFlag, choice } from '../flags.ts';
import { addProjectionFlags } from '../projection-flags.ts';
import { terminalReporter } from '../terminal.ts';

export function register(program: Command): void {
  const command = addCommand(
    program,
    'project <source> [target]',
    "annotate a translation with its source's coreference, which is resolved first if there is none",
    'project book.en.txt book.de.txt -o book.de.conllu --report book.html',
  );
  addOutputFlag(command)
    .option('--to <format>', 'a corpus format, json or resolved (default: by extension, else conllu)')
    .option('--source-output <file>', 'also write the source, with the entities that both texts decided')
    .addOption(
      choice('--existing <action>', 'for a target that has coreference (default: refuse)', [
        'refuse',
        'replace',
        'merge',
      ]),
    )
    .option('--json', 'print the summary as JSON; needs -o');
  addProjectionFlags(command, { shard: true }).action(
    async (source: string, target: string | undefined, flags: ProjectOptions & { json?: boolean; quiet?: boolean }) => {
      if (flags.json && [flags.output, flags.sourceOutput].includes('-'))
        command.error('error: --json and the annotated text cannot share standard output; add -o FILE');
      const { project, requireBilingual } = await import('../../commands/project.ts');
      const { projectionSummary } = await import('../../report/projection-summary.ts');
      const reporter = terminalReporter(flags);
      const result = await project(source, target ?? (await requireBilingual(source, flags)), { ...flags, reporter });
      if (flags.json) await printFigures(result, [], flags);
      else reporter.info(projectionSummary(result, flags.report));
    },
  );
}
