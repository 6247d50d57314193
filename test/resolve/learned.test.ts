import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolve } from '../../src/commands/resolve.ts';
import { mentionText } from '../../src/document/coreference.ts';
import { LARGE_ENCODER } from '../../src/encoder/hub/model.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { collect } from '../../src/support/collections.ts';
import { judgeCoreference } from '../support/coref-judge.ts';
import { BIN, data, noData, noPython, ROOT } from '../support/environment.ts';
import { udapiMentionCount, validatorErrors } from '../support/judges.ts';
import { lacksModels, noEncoder } from '../support/models.ts';
import { antecede, scratch } from '../support/run.ts';
import { firstDocuments, wordsAlone } from '../support/words-alone.ts';

async function chainsIn(text: string, options = {}, name = 'text.txt') {
  const output = scratch('resolved.conllu');
  await resolve(scratch(name, text), { output, ...options });
  const documents = await collect(readCorpus(output));
  return documents.flatMap(({ entities }) => entities.map(({ mentions }) => mentions.map(mentionText)));
}

describe.skipIf(noEncoder)('the learned resolver', () => {
  it.each([
    ['en', 'Anna bought an old house.\nShe painted it green.', ['Anna', 'She'], ['an old house', 'it']],
    ['de', 'Anna kaufte einen alten Wagen.\nSie verkaufte ihn bald.', ['Anna', 'Sie'], ['einen alten Wagen', 'ihn']],
    ['ru', 'Анна купила старый дом.\nОна покрасила его.', ['Анна', 'Она'], ['старый дом', 'его']],
  ])('links pronouns in %s', async (_, text, ...chains) => {
    expect(await chainsIn(text)).toEqual(chains);
  });

  it('keeps singletons and predicates only when asked', async () => {
    const text = 'Anna is a doctor.\nShe bought a house.\n';
    expect(await chainsIn(text)).toEqual([['Anna', 'She']]);
    expect(await chainsIn(text, { predicates: true })).toEqual([['Anna', 'a doctor', 'She']]);
    expect(await chainsIn(text, { singletons: true })).toEqual([['Anna', 'She'], ['a doctor'], ['a house']]);
  });

  it('finds dropped subjects where a language has them, learned or not', async () => {
    expect(await chainsIn('Elvira abrió una tienda. La cerró en enero.', { sourceLang: 'es' })).toEqual([
      ['Elvira', '∅'],
      ['una tienda', 'La'],
    ]);
    expect(await chainsIn('Petra koupila byt. Potom ho prodala.', { sourceLang: 'cs' })).toEqual([
      ['Petra', '∅'],
      ['byt', 'ho'],
    ]);
    expect((await chainsIn('Petra bought a flat. Sold it later.', { singletons: true })).flat()).not.toContain('∅');
  });

  it.skipIf(noPython)('writes a zero as a valid empty node, with what its verb shows', async () => {
    const output = scratch('zeros.conllu');
    await resolve(scratch('text.txt', 'Elvira llegó tarde. Estaba muy cansada.'), {
      output,
      sourceLang: 'es',
      threads: 1,
    });
    expect(readFileSync(output, 'utf8')).toMatch(
      /^0\.1\t_\t_\tPRON\t_\tGender=Fem\|Number=Sing\|Person=3\|PronType=Prs\t_\t_\t3:nsubj\tEntity=\(d1.e1-person-/m,
    );
    expect(validatorErrors(output)).toBe('');
  });

  it('follows the scheme that is named', async () => {
    const text = 'I met a sailor who sang. He told me about the water supply. The water prices are high.';
    expect(await chainsIn(text)).toEqual([
      ['I', 'me'],
      ['a sailor who sang', 'He'],
      ['water', 'water'],
    ]);
    expect(await chainsIn(text, { scheme: 'ontonotes' })).toEqual([
      ['I', 'me'],
      ['a sailor who sang', 'He'],
    ]);
    expect(await chainsIn(text, { scheme: 'parcorfull' })).toEqual([['a sailor', 'who', 'He']]);
    await expect(chainsIn(text, { scheme: 'onto' })).rejects.toMatchObject({
      code: 'BAD_CALL',
      hint: expect.stringContaining('ontonotes'),
    });
  });

  it('gives each of many unrelated lines its own "I"', async () => {
    const nouns =
      'lamp river invoice tiger password violin engine winter castle printer salad planet ticket ladder poem'.split(
        ' ',
      );
    const lines = ['I lost my umbrella', ...nouns, 'blue', 'cheap flights', 'next page', 'I like my job'];
    expect(await chainsIn(lines.join('\n'), { sentences: 'lines', sourceLang: 'en' })).toEqual([
      ['I', 'my'],
      ['I', 'my'],
    ]);
  });

  it.skipIf(lacksModels(LARGE_ENCODER))('has a large size, whose file asks for its encoder', async () => {
    const text = 'Anna bought an old house. She painted it green.';
    expect(await chainsIn(text, { resolverModel: 'large' })).toEqual([
      ['Anna', 'She'],
      ['an old house', 'it'],
    ]);
  });

  it('tells speakers apart', async () => {
    const turns = [
      ['Ann', 'I lost my keys .'],
      ['Bob', 'I have my own .'],
      ['Ann', 'I found them .'],
    ];
    const sentences = turns.map(([speaker, text]) => {
      const words = text.split(' ').map((form, at) => `${at + 1}\t${form}${'\t_'.repeat(8)}\n`);
      return `# speaker = ${speaker}\n${words.join('')}\n`;
    });
    const chains = await chainsIn(sentences.join(''), {}, 'talk.conllu');
    expect(chains.filter(([first]) => first === 'I')).toEqual([
      ['I', 'my', 'I'],
      ['I', 'my'],
    ]);
  });

  it('joins a name to its entity far beyond the recent mentions', async () => {
    const between = Array.from({ length: 120 }, (_, day) => `Rain fell on the fields and the roads on day ${day}.\n`);
    const text = `Helena Brandt repaired clocks.\n${between.join('')}Helena Brandt closed the shop.\n`;
    expect(await chainsIn(text)).toContainEqual(['Helena Brandt', 'Helena Brandt']);
  });

  it.skipIf(noPython)('writes valid CorefUD from prose, with confidences, whatever the threads', () => {
    const [book, output] = [join(ROOT, 'examples/book.de.txt'), scratch('book.conllu')];
    expect(antecede(['resolve', book, '-o', output, '--singletons', '--threads', '2']).status).toBe(0);
    expect(validatorErrors(output)).toBe('');
    const written = readFileSync(output, 'utf8');
    expect(written.match(/confidence:[01]\.\d\d/g)).toHaveLength(udapiMentionCount(output));
    expect(antecede(['resolve', book, '--singletons', '--threads', '1']).stdout).toBe(written);
  });

  // The floors lie within two points of what the first documents of each file give.
  it.skipIf(noData || noPython).each([
    ['corefud/en_gum-corefud-dev.conllu', 8, 'en', 62.2, 67.6],
    ['projection/ted-en-de/source.conllu', 2, 'en', 32.7, 78],
    ['projection/news-en-de/gold.conllu', 8, 'de', 48.5, 62.8],
  ])('keeps its accuracy on %s', async (name, documents, language, conll, pronouns) => {
    const [key, output] = [scratch('key.conllu', firstDocuments(data(name), documents)), scratch('response.conllu')];
    await resolve(scratch('words.conllu', wordsAlone(key)), { output });
    const found = judgeCoreference(key, output, language);
    expect(found.conll).toBeGreaterThan(conll);
    expect(found.pronouns).toBeGreaterThan(pronouns);
  });
});

describe('without the encoder', () => {
  const offline = (args: string[]) =>
    spawnSync(process.execPath, [BIN, 'resolve', scratch('text.txt', 'Anna left.\nShe was tired.\n'), ...args], {
      encoding: 'utf8',
      env: { ...process.env, HF_HUB_OFFLINE: '1', HF_HUB_CACHE: scratch('hub'), XDG_CACHE_HOME: scratch('cache') },
    });

  it('fails, and names the rules', () => {
    const output = scratch('resolved.conllu');
    const { status, stderr } = offline(['-o', output]);
    expect([status, existsSync(output)]).toEqual([1, false]);
    expect(stderr).toMatch(/^error: .*\nhint: .*--resolver rules/m);
  });
});
