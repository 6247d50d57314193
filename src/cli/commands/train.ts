import type { Command } from 'commander';
import type { TrainResolverOptions } from '../../commands/train/resolver.ts';
import { addCommand, addThreadsFlag, repeated, wholeNumber } from '../flags.ts';
import { addEncoderFlags, addParserFlags } from '../model-flags.ts';
import { terminalReporter } from '../terminal.ts';
import { languageCode } from '../text-flags.ts';

type Flags = TrainResolverOptions & { quiet?: boolean; json?: boolean };

function addTrainingFlags(command: Command): Command {
  command
    .requiredOption('-o, --output <file>', 'where to write the model')
    .option('--from <model>', 'start from this model file, from builtin or, for a resolver, from large')
    .option('--dev <file>', 'score the model on this annotated file; if it is worse than --from, it is not written')
    .option('--epochs <n>', 'passes over the data (default: by its size)', wholeNumber(1, 1000))
    .option('--seed <n>', 'draws other starting weights and another order (default: 1)', wholeNumber(0, 10_000))
    .option('--source-format <name>', "the files' format, where their names and content do not tell")
    .option('--lang <code>', 'ISO 639 code, which picks the side of a bilingual file', languageCode)
    .option('--json', 'print the counts and the dev score as JSON');
  return addThreadsFlag(command);
}

function print(result: object, { json }: Flags): void {
  if (json) process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
}

export function register(program: Command): void {
  const train = program.command('train').description('learn a resolver or a parser from annotated files');
  const resolver = addCommand(
    train,
    'resolver <file...>',
    'learn a resolver from annotated or projected files',
    'train resolver projected.de.conllu --from builtin -o de.resolver',
  );
  addParserFlags(addTrainingFlags(resolver))
    .option('--also <file>', 'also learn from this corpus, as a --scheme with its name (repeatable)', repeated)
    .action(async (files: string[], flags: Flags) => {
      const { trainResolver } = await import('../../commands/train/resolver.ts');
      print(await trainResolver(files, { ...flags, reporter: terminalReporter(flags) }), flags);
    });
  const parser = addCommand(
    train,
    'parser <file...>',
    'learn a parser from treebanks',
    'train parser treebank.conllu --from builtin -o hu.parser',
  );
  addEncoderFlags(addTrainingFlags(parser)).action(async (files: string[], flags: Flags) => {
    const { trainParser } = await import('../../commands/train/parser.ts');
    print(await trainParser(files, { ...flags, reporter: terminalReporter(flags) }), flags);
  });
}
