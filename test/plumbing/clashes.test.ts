import { spawnSync } from 'node:child_process';
import { cpSync, linkSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { commandLine } from '../../src/cli/program.ts';
import { checkOutputs } from '../../src/commands/clashes.ts';
import { INPUT_OPTIONS, OUTPUT_OPTIONS } from '../../src/commands/file-options.ts';
import * as library from '../../src/index.ts';
import { BIN, ROOT } from '../support/environment.ts';
import { scratch } from '../support/run.ts';

const folder = dirname(scratch('any'));
const at = (name: string) => join(folder, name);
const [en, de, annotated, other] = ['en.conllu', 'de.txt', 'de.conllu', 'other.txt'].map(at);
mkdirSync(at('corpus'));
for (const file of [en, annotated, at('corpus/a.conllu')]) cpSync(join(ROOT, 'examples/story.en.conllu'), file);
for (const file of [de, other, at('de.ann'), at('x.treex'), at('corpus/x.treex'), at('saved')])
  writeFileSync(file, 'Text\n');
cpSync(join(ROOT, 'test/fixtures/moses'), at('moses'), { recursive: true });
cpSync(join(ROOT, 'test/fixtures/mt-model-v1'), at('model'), { recursive: true });
cpSync(join(ROOT, 'test/fixtures/pronouns/lexicon-v1.txt'), at('lexicon'));
symlinkSync(en, at('soft'));
linkSync(en, at('hard'));
symlinkSync(folder, at('here'));

const refusal = { code: 'BAD_CALL', message: expect.stringMatching(/would replace|two outputs/) };

describe('an output never replaces an input of another kind, or another output', () => {
  it.each<[string, () => Promise<unknown>]>([
    ['align', () => library.align(other, de, { output: de })],
    ['align, two outputs', () => library.align(other, de, { output: at('new'), saveAligner: at('here/new') })],
    ['analyze', () => library.analyze(en, annotated, { report: annotated })],
    ['convert, to text', () => library.convert(en, { output: en, to: 'text' })],
    ["convert, brat's text", () => library.convert(en, { output: at('de.ann') })],
    ['convert, brat', () => library.convert(at('de.ann'), { output: at('de.ann') })],
    ['convert, read as text', () => library.convert(en, { from: 'text', output: en })],
    ['resolve, plain text', () => library.resolve(de, { output: de, to: 'conllu' })],
    ['project, a shard', () => library.project(en, annotated, { output: annotated, shard: '1/2' })],
    ['project, some documents', () => library.project(en, annotated, { output: annotated, skipDocuments: true })],
    ['lexicon', () => library.lexicon([en], { output: en })],
    ['merge', () => library.merge([de, other], { output: other })],
    ['mt train', () => library.mtTrain(other, de, { output: de })],
    ['mt translate', () => library.mtTranslate(at('model'), de, { output: de })],
    ['mt translate, the model', () => library.mtTranslate(at('model'), de, { trace: at('model/target.bin') })],
    ['mt translate, a table', () => library.mtTranslate(at('moses/moses.ini'), de, { output: at('moses/lm.arpa') })],
    ['project', () => library.project(en, de, { output: en })],
    ['project, a symbolic link', () => library.project(en, de, { output: at('soft') })],
    ['project, a hard link', () => library.project(en, de, { output: at('hard') })],
    ['project, another spelling', () => library.project(en, de, { output: `${folder}/corpus/../here/./en.conllu` })],
    ['project, a file of a folder', () => library.project(at('corpus'), de, { output: at('corpus/a.conllu') })],
    ['project, into a folder', () => library.project(at('corpus/x.treex'), at('x.treex'), { output: at('corpus') })],
    ['project, a source in Treex', () => library.project(at('x.treex'), de, { output: at('x.treex') })],
    ['align, links over Treex', () => library.align(at('x.treex'), undefined, { output: at('x.treex') })],
    ['parse', () => library.parse(de, { output: at('saved'), parserModel: at('saved') })],
    ['train', () => library.trainResolver([en], { output: en })],
    ['project, an option', () => library.project(en, de, { also: [annotated], output: annotated })],
    ['pronouns annotate', () => library.pronounsAnnotate(en, de, { output: en })],
    ['pronouns evaluate', () => library.pronounsEvaluate(en, [de], { reference: [other], report: other })],
    ['pronouns repair', () => library.pronounsRepair(en, de, { output: at('new'), changes: de })],
    ['pronouns review', () => library.pronounsReview(en, de, other, { output: other })],
    ['pronouns sample', () => library.pronounsSample(en, de, other, { output: de })],
    ['resolve', () => library.resolve(de, { sourceDocs: other, output: other })],
  ])('%s', async (_, call) => {
    await expect(call()).rejects.toMatchObject(refusal);
  });

  it('nor where the shell has redirected a stream', () => {
    const call = ['-c', '"$@" < "$0"', de, process.execPath, BIN, 'align', other, '-', '-o', de];
    expect(spawnSync('sh', call, { encoding: 'utf8' })).toMatchObject({ status: 2, stderr: refusal.message });
    expect(readFileSync(de, 'utf8')).toBe('Text\n');
  });
});

it.each<Parameters<typeof checkOutputs>>([
  ['project', { source: en, target: annotated }, { output: annotated }],
  ['project', { source: at('x.treex'), target: at('x.treex') }, { output: at('x.treex') }],
  ['project', { source: at('corpus'), target: de }, { report: at('corpus/report.html') }],
  ['align', { source: at('x.treex') }, { output: at('x.treex'), aligner: 'supervised' }],
  ['resolve', { input: de }, { output: at('de.ann') }],
  ['pronouns repair', { source: de, translation: de }, { output: de }],
  ['lexicon', { files: [at('lexicon'), en] }, { output: at('lexicon') }],
  ['train', { files: [en] }, { from: at('saved'), output: at('saved') }],
  ['align', { source: other, target: de }, { output: '/dev/null', saveAligner: '/dev/null' }],
])('lets an input be brought up to date in place: %s %#', async (...call) => {
  await expect(checkOutputs(...call)).resolves.toBeUndefined();
});

it('refuses an output without a folder before the work', async () => {
  const options = { output: at('new'), changes: at('missing/changes.json') };
  await expect(checkOutputs('pronouns repair', {}, options)).rejects.toMatchObject({ code: 'FILE_ACCESS' });
});

it('knows every flag that names a file', () => {
  const optionsOf = (command) => [...command.options, ...command.commands.flatMap(optionsOf)];
  const named = optionsOf(commandLine()).filter(({ flags }) => /<.*(file|folder|path|dir|model)/i.test(flags));
  const known = [...INPUT_OPTIONS, ...OUTPUT_OPTIONS];
  expect(named.length).toBeGreaterThan(50);
  expect(named.map((option) => option.attributeName()).filter((name) => !known.includes(name))).toEqual([]);
});
