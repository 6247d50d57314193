import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from '../../src/commands/parse.ts';
import { data, noData, noPython } from '../support/environment.ts';
import { validatorErrors } from '../support/judges.ts';
import { noEncoder } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';

const wordRows = (file: string) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));

describe.skipIf(noEncoder)('parse', () => {
  it('tags and parses raw text, and refuses to do so again unless told', async () => {
    const output = scratch('parsed.conllu');
    await parse(scratch('text.txt', 'Der alte Mann lachte.\n'), { output, sourceLang: 'de' });
    const rows = wordRows(output);
    expect(rows.map((row) => `${row[3]} ${row[6]} ${row[7]}`)).toEqual([
      'DET 3 det',
      'ADJ 3 amod',
      'NOUN 4 nsubj',
      'VERB 0 root',
      'PUNCT 4 punct',
    ]);
    expect(rows.map((row) => row[2])).toEqual(['der', 'alt', 'Mann', 'lachen', '.']);
    expect(rows[2][5]).toBe('Case=Nom|Gender=Masc|Number=Sing');
    const { status, stderr } = antecede(['parse', output]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/parsed.conllu:\d+: the file already has trees\nhint: .*--existing replace/),
    ]);
  });

  it.skipIf(noPython)('gives a legal tree to a sentence longer than it takes at once', async () => {
    const output = scratch('long.conllu');
    await parse(scratch('long.txt', `${'the dog barked and '.repeat(100)}I left\n`), {
      output,
      tokenized: true,
      sentences: 'lines',
    });
    expect(wordRows(output)).toHaveLength(402);
    expect(validatorErrors(output, 3)).toBe('');
  });

  it.skipIf(noData || noPython)('keeps the words, the empty nodes and the coreference of a corpus valid', async () => {
    const [start] = readFileSync(data('corefud/es_ancora-corefud-dev.conllu'), 'utf8').split(/(?!^)(?=# newdoc)/);
    const [input, output] = [scratch('given.conllu', start), scratch('parsed.conllu')];
    await parse(input, { output, existing: 'replace' });
    const kept = (file: string) => wordRows(file).map((row) => [row[1], row[9]]);
    expect(kept(output)).toEqual(kept(input));
    expect(validatorErrors(output)).toBe('');
  });

  // The floors lie within two points of what the first 100 sentences give.
  it.skipIf(noData).each([
    ['cs_cac', 89.3],
    ['de_gsd', 83.8],
    ['fr_gsd', 86.8],
  ])('keeps its labelled attachment score on %s', async (name, floor) => {
    const sentences = readFileSync(data(`morphology/${name}-ud-test.conllu`), 'utf8').split('\n\n', 100);
    const [key, output] = [scratch('key.conllu', `${sentences.join('\n\n')}\n\n`), scratch('parsed.conllu')];
    await parse(key, { output, existing: 'replace' });
    const [gold, found] = [key, output].map((file) => wordRows(file).map((row) => `${row[6]} ${row[7].split(':')[0]}`));
    const las = (100 * gold.filter((arc, at) => arc === found[at]).length) / gold.length;
    expect(las).toBeGreaterThan(floor);
  });
});
