import { type Command, InvalidArgumentError } from 'commander';
import { SYMMETRIZATIONS } from '../../align/symmetrizations.ts';
import type { MtTranslateOptions } from '../../commands/mt/options.ts';
import type { MtScoreOptions } from '../../commands/mt/score.ts';
import type { MtTrainOptions } from '../../commands/mt/train.ts';
import { BLEU_TOKENIZERS } from '../../translate/metrics/tokenizers.ts';
import { TRAINING_DEFAULTS as DEFAULTS, RANGES } from '../../translate/settings.ts';
import { printFigures } from '../figures.ts';
import {
  addCommand,
  addFigureFlags,
  addOutputFlag,
  addThreadsFlag,
  choice,
  type FigureFlags,
  repeated,
  wholeNumber,
} from '../flags.ts';
import { addModelFlags } from '../model-flags.ts';
import { terminalReporter } from '../terminal.ts';

type Quiet = { quiet?: boolean };

function ranged(name: keyof typeof RANGES): (value: string) => number {
  const [least, most] = RANGES[name];
  return wholeNumber(least, most);
}

function namedWeights(value: string, earlier: Record<string, number[]> = {}): Record<string, number[]> {
  const [name, ...numbers] = value.trim().split(/[\s=,]+/);
  if (numbers.length > 0 && numbers.every((number) => number !== '' && Number.isFinite(Number(number)))) {
    return { ...earlier, [name]: numbers.map(Number) };
  }
  throw new InvalidArgumentError('Give a name and numbers, such as Distortion0=0.1.');
}

function addSharedFlags(command: Command): Command {
  return addModelFlags(addThreadsFlag(command), 'rules')
    .option('--tokenized', 'leave the text alone: no tokenizing, lowercasing, recasing or detokenizing')
    .option('--source-lang <code>', 'the source language')
    .option('--target-lang <code>', 'the target language')
    .option('--source-format <name>', "the source's format, where its name and content do not tell")
    .option('--source-text <name>', 'the source, in a file that holds several texts')
    .option('--source-docs <file>', 'the document id of each source line, for finding antecedents')
    .addOption(choice('--blank-lines <meaning>', 'what blank lines in plain text are', ['sentences', 'documents']))
    .option('--lexicon <file>', 'more morphology for the pronouns (repeatable)', repeated)
    .option('--stack-size <n>', 'hypotheses kept in each stack (at first 200)', ranged('stackSize'))
    .option('--distortion-limit <n>', 'the longest jump in words, -1 for any (at first 6)', ranged('distortionLimit'))
    .option('--table-limit <n>', 'translations tried for a phrase, 0 for all (at first 20)', ranged('tableLimit'));
}

function registerTrain(mt: Command): void {
  const example = 'mt train train.en train.cs --dev-source dev.en --dev-target dev.cs -o model';
  const command = addCommand(mt, 'train <source> <target>', 'train a phrase-based translator', example)
    .requiredOption('-o, --output <folder>', 'where to write the model')
    .option('--dev-source <file>', 'source text to tune on')
    .option('--dev-target <file>', 'its translation')
    .option('--mono <file>', 'more target text for the language model (repeatable)', repeated)
    .option('--pronouns', 'also train the Annotated system, for two-step translation from English')
    .option('--moses <folder>', "also write the model as Moses's files")
    .option('--alignment <file>', 'use this Pharaoh file in place of the aligner')
    .addOption(choice('--symmetrize <name>', 'how links are chosen', SYMMETRIZATIONS).default(DEFAULTS.symmetrize))
    .option('--order <n>', "the language model's order", ranged('order'), DEFAULTS.order)
    .option('--max-phrase-length <n>', 'in words', ranged('maxPhraseLength'), DEFAULTS.maxPhraseLength)
    .option('--max-sentence-length <n>', 'skip longer pairs', ranged('maxSentenceLength'), DEFAULTS.maxSentenceLength)
    .addOption(choice('--smoothing <name>', 'of phrase scores', ['kneser-ney', 'none']).default('kneser-ney'))
    .option('--tuning-rounds <n>', 'rounds of MIRA', ranged('tuningRounds'), DEFAULTS.tuningRounds)
    .option('--seed <n>', 'for tuning', ranged('seed'), DEFAULTS.seed)
    .option('--target-text <name>', 'the target, in a file that holds several texts')
    .option('--target-format <name>', "the target's format, where its name and content do not tell");
  addSharedFlags(command).action(async (source: string, target: string, flags: MtTrainOptions & Quiet) => {
    const { mtTrain } = await import('../../commands/mt/train.ts');
    await mtTrain(source, target, { ...flags, reporter: terminalReporter(flags) });
  });
}

function registerTranslate(mt: Command): void {
  const description = 'translate with a trained folder or a moses.ini';
  const command = addCommand(mt, 'translate [model] [input]', description, 'mt translate model test.en -o test.cs');
  addOutputFlag(command)
    .option('--nbest <n>', "list this many translations of each line, in Moses's layout", ranged('nbest'))
    .option('--nbest-file <file>', 'where to write that list (default: in place of the translation)')
    .option('--distinct', 'list each string of words once')
    .option('--trace <file>', 'write phrase and word alignments, a line of JSON for each sentence')
    .option('--weight <name=values>', "use these weights in place of the model's (repeatable)", namedWeights)
    .option('--baseline', 'stop after the first step of a model that was trained with --pronouns')
    .option('--mend', 'make pronouns agree with their antecedents, in the search and after it')
    .option(
      '--engine <command>',
      'translate in two steps by this shell command, with no model; twice: one a step',
      repeated,
    )
    .addOption(choice('--aligner <name>', "what links an engine's output to the source", ['statistical', 'neural']))
    .option('--aligner-model <file>', 'a saved aligner; for neural, a hub name or a folder')
    .option('--bitext-source <file>', 'more source text for that aligner to learn from (repeatable)', repeated)
    .option('--bitext-target <file>', 'its translation, line by line (repeatable)', repeated);
  addSharedFlags(command).action(
    async (first: string | undefined, second: string | undefined, flags: MtTranslateOptions & Quiet) => {
      const { mtTranslate } = await import('../../commands/mt/translate.ts');
      const { isModelFolder } = await import('../../translate/storage/model-folder.ts');
      const isInput = flags.engine && first !== undefined && second === undefined && !(await isModelFolder(first));
      const [model, input] = isInput ? [undefined, first] : [first, second];
      await mtTranslate(model, input ?? '-', { ...flags, reporter: terminalReporter(flags) });
    },
  );
}

function registerScore(mt: Command): void {
  const description = 'BLEU and chrF of a translation, as sacreBLEU gives them';
  const command = addCommand(
    mt,
    'score <translation> <reference...>',
    description,
    'mt score output.cs test.cs --lowercase',
  );
  addFigureFlags(command)
    .option('--lowercase', 'ignore letter case in BLEU')
    .option('--chrf-lowercase', 'ignore letter case in chrF')
    .addOption(
      choice(
        '--tokenize <name>',
        'how BLEU finds words (default: zh for Chinese, char for Japanese, else 13a)',
        BLEU_TOKENIZERS,
      ),
    )
    .option('--target-lang <code>', 'the language (default: Chinese and Japanese are known by their script)')
    .option('--target-format <name>', "the files' format, where their names and content do not tell")
    .option('--target-text <name>', 'the system to score, in a file that holds several')
    .action(async (translation: string, references: string[], flags: MtScoreOptions & FigureFlags & Quiet) => {
      const [{ mtScore }, { qualityTable }] = await Promise.all([
        import('../../commands/mt/score.ts'),
        import('../../report/mt-tables.ts'),
      ]);
      const result = await mtScore(translation, references, { ...flags, reporter: terminalReporter(flags) });
      await printFigures(result, [qualityTable(result)], flags);
    });
}

export function register(program: Command): void {
  const mt = program.command('mt').description('train and run a phrase-based translator');
  registerTrain(mt);
  registerTranslate(mt);
  registerScore(mt);
}
