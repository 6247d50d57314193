import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import * as library from '../src/index.ts';
import { cipherPairs } from './align/cipher.ts';
import { ROOT } from './support/environment.ts';
import { commands } from './support/help.ts';
import { scratch } from './support/run.ts';

// Each name is promised for ever: add to these lists, and never take from them.
const VALUES =
  `AntecedeError align analyze cache cacheClear check convert lexicon load loadStatisticalAligner loadTranslator merge mtScore mtTrain
  mtTranslate parse project pronounsAnnotate pronounsEvaluate pronounsRepair pronounsReview pronounsSample pronounsTally
  resolve score stats trainParser trainResolver trainStatisticalAligner`.split(/\s+/);
const TYPES = `AlignOptions AlignResult AnalyzeOptions AnalyzeResult AnnotateOptions AnnotateResult BestTranslation
  ConvertOptions ConvertResult ErrorCode EvaluateOptions EvaluateResult Feature LexiconOptions LexiconResult
  MergeOptions MergeResult MtScoreOptions MtScoreResult MtTrainOptions MtTrainResult MtTranslateOptions
  MtTranslateResult ParseOptions ParseResult
  ProjectOptions ProjectResult RepairOptions RepairResult Reporter ResolveOptions ResolveResult
  ReviewOptions SampleOptions SampleResult ScoreOptions ScoreResult SentencePair StatisticalAligner
  StatisticalAlignerOptions StatsOptions StatsResult TallyOptions TallyResult
  TrainParserOptions TrainParserResult TrainResolverOptions TrainResolverResult TranslateOptions Translation Translator
  TranslatorOptions WordAlignment CheckOptions CheckResult Checked CheckName Finding Conflict Edit Place
  CacheResult CacheClearResult Antecede LoadOptions CheckCall ProjectCall ResolveCall Segment TextInput Projected
  Resolved ResolvedEntity ResolvedMention ResolvedText ResolvedUtterance`.split(/\s+/);

it('exports these names and no others', () => {
  expect(Object.keys(library).sort()).toEqual(VALUES);
  const declared = readFileSync(join(ROOT, 'dist/index.d.ts'), 'utf8').match(/^export \{ (.*) \};$/m)?.[1] ?? '';
  expect(declared.replaceAll('type ', '').split(', ').sort()).toEqual([...VALUES, ...TYPES].sort());
});

it('has a function for each command', () => {
  const names = commands()
    .filter(({ name }) => name !== 'serve')
    .map(({ name }) => name.replace(/ (.)/, (_, letter) => letter.toUpperCase()));
  expect(names).toContain('mtTrain');
  expect(VALUES).toEqual(expect.arrayContaining(names));
});

it('is imported without any dependency or worker', () => {
  const bare = scratch('antecede');
  cpSync(join(ROOT, 'package.json'), join(bare, 'package.json'));
  cpSync(join(ROOT, 'dist'), join(bare, 'dist'), { recursive: true, filter: (path) => !path.endsWith('workers') });
  const call = ['--input-type=module', '--eval', "import { project } from 'antecede'; console.log(typeof project)"];
  const { stdout, stderr } = spawnSync(process.execPath, call, { cwd: bare, encoding: 'utf8' });
  expect(stdout, stderr).toBe('function\n');
});

it('rejects with an error that has a code and a place', async () => {
  const file = scratch('short.conllu', '# sent_id = 1\n1\tword\n\n');
  const error = await library.stats([file]).catch((caught) => caught);
  expect(error).toBeInstanceOf(library.AntecedeError);
  expect(error).toMatchObject({ code: 'BAD_FORMAT', file, line: 2 });
});

it('loads a saved aligner once for many calls', async () => {
  const pairs = cipherPairs(200, 1);
  const file = scratch('cipher.aligner');
  const trained = await library.trainStatisticalAligner(pairs);
  await trained.save(file);
  const expected = await trained.align(pairs.slice(0, 2));
  const loaded = await library.loadStatisticalAligner(file);
  expect([...(await loaded.align([pairs[0]])), ...(await loaded.align([pairs[1]]))]).toEqual(expected);
  expect(expected[0].links).not.toEqual([]);
  await Promise.all([trained.close(), loaded.close()]);
});

it.each([
  ['a number for a path', () => library.resolve(3)],
  ['a path for paths', () => library.stats('a.conllu')],
  ['no second path', () => library.project('a.conllu')],
  ['a string for the options', () => library.convert('a.conllu', 'b.conllu')],
  ['null for the options', () => library.score('a', 'b', null)],
  ['a misspelt option', () => library.resolve('a.txt', { ouput: 'b.conllu' })],
  ['a string for a number', () => library.parse('a.txt', { threads: '2' })],
  ['a number out of range', () => library.project('a', 'b', { threads: 0 })],
  ['an unknown choice', () => library.project('a', 'b', { existing: 'keep' })],
  ['a string for a list', () => library.project('a', 'b', { also: 'c' })],
  ['a string for a switch', () => library.convert('a', { tokenized: 'yes' })],
  ['half a reporter', () => library.stats(['a'], { reporter: { warn() {} } })],
  ['no pairs', () => library.trainStatisticalAligner('a b')],
  ['a name for the options of load', () => library.load('en')],
  ['a misspelt option of load', () => library.load({ thread: 1 })],
])('refuses %s as a bad call', async (_, call) => {
  await expect(call()).rejects.toMatchObject({ code: 'BAD_CALL', hint: expect.not.stringMatching(/^give --/) });
});
