import { describe, expect, it } from 'vitest';
import { project } from '../../src/commands/project.ts';
import { mentionsOf } from '../../src/document/coreference.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import { projectPair } from '../../src/project/projection.ts';
import { collect } from '../../src/support/collections.ts';
import { data, noData } from '../support/environment.ts';
import { scratch } from '../support/run.ts';
import { chainsIn, documentOf, pairOf } from './notation.ts';

const byPaper = (pair) => projectPair(pair, { method: 'paper' });
const linksIn = (document) =>
  mentionsOf(document).flatMap(({ head, antecedents }) =>
    antecedents.map((other) => `${head.form}>${other.head.form}`),
  );

describe('Algorithm 1', () => {
  it('projects heads alone', () => {
    const source = documentOf('en', '[a The dog] wags [a its] tail');
    const { target } = byPaper(
      pairOf(source, documentOf('de', 'Der Hund wedelt mit seinem Schwanz'), '0-0 1-1 2-2 3-4 4-5'),
    );
    expect(chainsIn(target)).toEqual([['Hund', 'seinem']]);
  });

  it('interlinks several counterparts, and links the anaphor to all of its antecedent’s', () => {
    const source = documentOf('en', '[a Burmah] said [a it] won');
    const { target } = byPaper(
      pairOf(source, documentOf('cs', 'společnost Burmah řekla že ona vyhrála'), '0-0 0-1 1-2 2-4 3-5'),
    );
    expect(linksIn(target)).toEqual(['společnost>Burmah', 'ona>společnost', 'ona>Burmah']);
  });

  it('falls back to the last projected anaphor where the antecedent is unaligned', () => {
    const source = documentOf('en', '[a Jana] said [a she] likes [a her] job');
    const { target, outcomes } = byPaper(
      pairOf(source, documentOf('cs', 'Jana řekla že má ráda svou práci'), '0-0 1-1 3-3 4-5 5-6'),
    );
    expect(linksIn(target)).toEqual(['svou>Jana']);
    expect(outcomes.map(({ reason }) => reason)).toEqual(['aligned', 'unaligned', 'aligned']);
  });

  it('leaves a node to the chain that has it, and does not join the chains through it', () => {
    const source = documentOf('en', '[a police] [b chief] said [a they] and [b he] agree');
    const { target, outcomes } = byPaper(
      pairOf(source, documentOf('de', 'Polizeichef sagte sie und er'), '0-0 1-0 2-1 3-2 4-3 5-4'),
    );
    expect(chainsIn(target)).toEqual([['Polizeichef', 'sie'], ['er']]);
    expect(outcomes.filter(({ reason }) => reason === 'shared-head')).toHaveLength(1);
  });

  it('starts a chain at the mention without an outgoing link, though a cataphor comes first', () => {
    const source = documentOf('en', 'When [a he] came [a Jan] left');
    const [he, jan] = source.entities[0].mentions;
    [he.antecedents, jan.antecedents] = [[jan], []];
    const { target } = byPaper(pairOf(source, documentOf('de', 'Als er kam ging Jan'), '0-0 1-1 2-2 3-4 4-3'));
    expect(linksIn(target)).toEqual(['er>Jan']);
  });

  it('pairs empty nodes through their governors and relations', () => {
    const source = documentOf('es', '[a Ana/PROPN/2/nsubj] vino/VERB/0/root', '[a ∅/PRON/1/nsubj] Habló/VERB/0/root');
    const czech = documentOf(
      'cs',
      'Ana/PROPN/2/nsubj přišla/VERB/0/root',
      'Mluvila/VERB/0/root ∅/PRON/1/obj ∅/PRON/1/nsubj',
    );
    const { target } = byPaper(pairOf(source, czech, '0-0 1-1', '0-0'));
    expect(target.entities[0].mentions[1].head.deps).toBe('1:nsubj');
  });
});

it.skipIf(noData)('writes the same chains into Treex as into CoNLL-U', async () => {
  const file = data('treex/f00001.treex.gz');
  const chainSizes = async (name: string) => {
    const output = scratch(name);
    await project(file, file, { output, method: 'paper', sourceLang: 'en', targetLang: 'cs', existing: 'replace' });
    const entities = (await collect(readCorpus(output, { language: 'cs' }))).flatMap((one) => one.entities);
    return entities
      .map(({ mentions }) => mentions.length)
      .filter((size) => size > 1)
      .sort();
  };
  const expected = await chainSizes('out.conllu');
  expect(expected.length).toBeGreaterThan(20);
  expect(await chainSizes('out.treex')).toEqual(expected);
});
