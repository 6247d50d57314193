import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { score } from '../../src/commands/score.ts';
import { readCorpus, writeCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { data, noData, noPython, ROOT } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { antecede, scratch } from '../support/run.ts';
import { chainsIn, documentOf } from './notation.ts';

const STORY = [join(ROOT, 'examples/story.en.conllu'), join(ROOT, 'examples/story.de.txt')];
const LINKS_ALONE = { aligner: 'statistical' } as const;

async function conllu(language: string, ...lines: string[]) {
  const file = scratch(`${language}.conllu`);
  await writeCorpus(file, [documentOf(language, ...lines)]);
  return file;
}

const chainsOf = async (file: string) => (await collect(readCorpus(file))).flatMap(chainsIn);

describe('project', () => {
  it('annotates the example, and sums up on standard error', async () => {
    const { status, stdout, stderr } = antecede(['project', ...STORY, '--aligner', 'statistical']);
    expect(status).toBe(0);
    expect(stderr).toMatch(/Projected \d+ of 33 mentions/);
    const chains = await chainsOf(scratch('out.conllu', stdout));
    expect(chains).toContainEqual(['einen neuen Ofen', 'Der Ofen', 'er', 'den Ofen', 'ihn']);
  });

  it.skipIf(noPython)('writes valid CorefUD for plain text', async () => {
    const output = scratch('out.conllu');
    const { projected } = await project(STORY[0], STORY[1], { ...LINKS_ALONE, output });
    expect(validatorErrors(output)).toBe('');
    expect(udapiMentionCount(output)).toBe(projected);
  });

  it.skipIf(noPython)('fills DEPS where it makes a zero, so that the file is valid', async () => {
    const source = await conllu('en', '[a Ana] came', '[a She] spoke');
    const target = await conllu('es', 'Ana/PROPN/2/nsubj vino/VERB/0/root', 'Hoy/ADV/2/advmod habló/VERB/0/root');
    const output = scratch('out.conllu');
    await project(source, target, {
      output,
      sourceLang: 'en',
      targetLang: 'es',
      alignment: scratch('a', '0-0 1-1\n1-1\n'),
    });
    expect(await chainsOf(output)).toEqual([['Ana', '∅']]);
    expect(validatorErrors(output)).toBe('');
  });

  it.each([
    ['zero', [['Ana', '∅']]],
    ['host', [['Ana', 'Habló']]],
    ['omit', [['Ana']]],
  ])('treats a subject that plain text drops as --dropped %s says', async (dropped, chains) => {
    const files = [await conllu('en', '[a Ana] came', '[a She] spoke'), scratch('es.txt', 'Ana vino\nHabló\n')];
    const flags = ['--source-lang', 'en', '--target-lang', 'es', '--alignment', scratch('a', '0-0 1-1\n1-0\n')];
    const output = scratch('out.conllu', antecede(['project', ...files, ...flags, '--dropped', dropped]).stdout);
    expect(await chainsOf(output)).toEqual(chains);
    if (!noPython) expect(validatorErrors(output)).toBe('');
  });

  it.each([
    ['d1.e', ['d1.e2', 'd1.e1']],
    ['e', ['d1.e1', 'd1.e2']],
  ])('names the source entity of each entity, where source ids start with %s', async (prefix, ids) => {
    const english = readFileSync(await conllu('en', '[a Nora] met [b Tom]'), 'utf8').replaceAll('d1.e', prefix);
    const output = scratch('out.conllu');
    await project(scratch('en.conllu', english), scratch('de.txt', 'Tom traf Nora\n'), {
      ...{ output, sourceLang: 'en', targetLang: 'de' },
      alignment: scratch('a', '0-2 1-1 2-0\n'),
    });
    const [{ entities }] = await collect(readCorpus(output));
    expect(entities.map(({ id }) => id)).toEqual(ids);
    expect(entities.map(({ mentions }) => mentions[0].fields.other.split(',')[1])).toEqual([
      `source:${prefix}2`,
      `source:${prefix}1`,
    ]);
  });

  it('shifts nothing after an empty line or a 500-word line', async () => {
    const long = 'word '.repeat(500).trim();
    const source = await conllu('en', '[a Anna] came', '[a She] sang', long, 'We saw [a Anna]');
    const target = scratch('de.txt', `Anna kam\n\n${long}\nWir sahen Anna\n`);
    const output = scratch('out.conllu');
    const { lost } = await project(source, target, { ...LINKS_ALONE, output, sourceLang: 'en', targetLang: 'de' });
    const [document] = await collect(readCorpus(output));
    expect(lost).toEqual({ untranslated: 1 });
    expect(document.entities[0].mentions.map(({ head }) => [head.sentence, head.ord])).toEqual([
      [0, 1],
      [3, 3],
    ]);
  });

  it('refuses an annotated target unless told what to do, and writes nothing', async () => {
    const output = scratch('out.conllu');
    const refused = antecede(['project', STORY[0], STORY[0], '-o', output]);
    expect(refused.status).toBe(1);
    expect(refused.stderr).toMatch(/story\.en\.conllu:1: the target already has coreference\nhint: give --existing/);
    expect(existsSync(output)).toBe(false);
    await project(STORY[0], STORY[0], { ...LINKS_ALONE, output, existing: 'replace' });
    expect(existsSync(output)).toBe(true);
  });

  it('takes one file only if it holds the translation too', () => {
    const { status, stderr } = antecede(['project', STORY[0]]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/the file holds no translation/)]);
    const unit = (en: string, de: string) =>
      `<tu><tuv xml:lang="en"><seg>${en}</seg></tuv><tuv xml:lang="de"><seg>${de}</seg></tuv></tu>`;
    const units = unit('Anna came. She sang.', 'Anna kam. Sie sang.');
    const tmx = scratch('two.tmx', `<tmx version="1.4"><header srclang="en"/><body>${units}</body></tmx>`);
    expect(antecede(['project', tmx, '--resolver', 'rules']).stdout).toMatch(/\tSie\t.*Entity=\(d1\.e1/);
  });

  it('leaves out what is below --min-confidence', async () => {
    const output = scratch('out.conllu');
    const { projected, lost } = await project(STORY[0], STORY[1], { ...LINKS_ALONE, output, minConfidence: 0.8 });
    const written = [...readFileSync(output, 'utf8').matchAll(/confidence:([\d.]+)/g)].map(([, value]) =>
      Number(value),
    );
    expect(written).toHaveLength(projected);
    expect(Math.min(...written)).toBeGreaterThanOrEqual(0.8);
    expect(lost['low-confidence']).toBeGreaterThan(0);
  });

  it('joins sources that each have their own alignment', async () => {
    const [english, french] = [
      await conllu('en', '[a Anna] says [a she] loves her dog'),
      await conllu('fr', '[a Anna] aime [a son] chien'),
    ];
    const output = scratch('out.conllu');
    const { status } = antecede([
      ...['project', english, scratch('de.txt', 'Anna sagt sie liebt ihren Hund\n'), '-o', output],
      ...['--source-lang', 'en', '--target-lang', 'de', '--also', french, '--also-lang', 'fr'],
      ...[
        '--alignment',
        scratch('en-de', '0-0 1-1 2-2 3-3 4-4 5-5\n'),
        '--alignment',
        scratch('fr-de', '0-0 1-3 2-4 3-5\n'),
      ],
    ]);
    expect(status).toBe(0);
    expect(await chainsOf(output)).toEqual([['Anna', 'sie', 'ihren']]);
  });

  it.each([
    [['--method', 'best'], /Allowed choices/],
    [['--min-confidence', '50'], /from 0 to 1/],
    [['--also', STORY[0], '--alignment', 'one'], /1 time for 2 sources/],
    [['--json'], /add -o/],
    [['--dropped', 'host', '--method', 'paper'], /does not look for dropped pronouns/],
    [['--dropped', 'zero', '--no-zeros'], /give one of them/],
  ])('takes %j for a bad call', (flags, message) => {
    const { status, stderr } = antecede(['project', ...STORY, ...flags]);
    expect(status).toBe(2);
    expect(stderr).toMatch(message);
  });
});

describe.skipIf(noData)('project on news-en-de', () => {
  const file = (name: string) => data(`projection/news-en-de/${name}.conllu`);

  it('beats the eflomal baseline, and writes the same whether or not the target has gold annotation', async () => {
    const [plain, overGold] = [scratch('plain.conllu'), scratch('gold.conllu')];
    await project(file('source'), file('target'), { ...LINKS_ALONE, output: plain });
    await project(file('source'), file('gold'), { ...LINKS_ALONE, output: overGold, existing: 'replace', threads: 1 });
    expect(readFileSync(overGold, 'utf8')).toBe(readFileSync(plain, 'utf8'));
    expect((await score(file('gold'), plain, { match: 'exact' })).conll).toBeGreaterThan(49);
  });
});
