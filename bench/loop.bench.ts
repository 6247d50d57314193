// Novák's loop: project raw English onto its translation, train a resolver on that, and resolve other text.
import { readFileSync, writeFileSync } from 'node:fs';
import { project } from '../src/commands/project.ts';
import { resolve } from '../src/commands/resolve.ts';
import { score } from '../src/commands/score.ts';
import { trainResolver } from '../src/commands/train/resolver.ts';
import { withoutCoreference } from '../src/document/coreference.ts';
import type { Document } from '../src/document/model.ts';
import { readCorpus, writeCorpus } from '../src/formats/corpora/corpus.ts';
import { collect } from '../src/support/collections.ts';
import { data } from '../test/support/environment.ts';
import { scratch } from './measure.ts';
import { unparsed } from './projection/treex-zeros.ts';

const CZECH_WORDS = [2_000, 20_000, 100_000];
const TRAINING_TALKS = 6;

interface Test {
  gold: string;
  words: string;
  lang: string;
  match: 'head' | 'exact';
}

async function written(name: string, documents: Document[]): Promise<string> {
  const file = scratch(`${name}.conllu`);
  await writeCorpus(file, documents);
  return file;
}

async function report(label: string, { gold, words, lang, match }: Test, projection?: string): Promise<void> {
  const [resolverModel, output] = [projection && scratch('trained.resolver'), scratch('resolved.conllu')];
  if (projection && resolverModel) await trainResolver([projection], { output: resolverModel, from: 'builtin' });
  await resolve(words, { output, resolverModel, lang });
  const { conll, metrics } = await score(gold, output, { match });
  console.log(`${label}: CoNLL F1 ${conll.toFixed(1)}, zeros ${metrics.zero.f1.toFixed(1)}`);
}

/** The projection of the first documents of the raw news, up to so many Czech words. */
async function czechProjection(size: number): Promise<string> {
  const [english, czech, ids] = ['en', 'cs', 'docs'].map((name) =>
    readFileSync(data(`en-cs/train.${name}`), 'utf8').split('\n'),
  );
  let end = 0;
  for (let words = 0; words < size || ids[end] === ids[end - 1]; end++) words += czech[end].split(' ').length;
  const [source, target, docs] = Object.entries({ english, czech, ids }).map(([name, lines]) => {
    const file = scratch(`${name}.txt`);
    writeFileSync(file, `${lines.slice(0, end).join('\n')}\n`);
    return file;
  });
  const output = scratch('czech.conllu');
  await project(source, target, { output, sourceLang: 'en', targetLang: 'cs', sourceDocs: docs, targetDocs: docs });
  return output;
}

const gold = data('corefud/cs_pdtc-ud-train-ft.conllu');
const bare = (await collect(readCorpus(gold))).map(withoutCoreference).map(unparsed);
const czech: Test = { gold, words: await written('czech-words', bare), lang: 'cs', match: 'head' };
await report('Czech, built in', czech);
for (const size of CZECH_WORDS) await report(`Czech, from ${size} words`, czech, await czechProjection(size));

const [english, talks] = await Promise.all(
  ['source', 'gold'].map((side) => collect(readCorpus(data(`projection/ted-en-de/${side}.conllu`)))),
);
const unseen = talks.slice(TRAINING_TALKS);
const german: Test = {
  gold: await written('german', unseen),
  words: await written('german-words', unseen.map(withoutCoreference)),
  lang: 'de',
  match: 'exact',
};
await report('German, built in', german);
for (const count of [1, TRAINING_TALKS]) {
  const [source, target] = await Promise.all(
    [english, talks].map((side, at) => written(`talks-${at}`, side.slice(0, count).map(withoutCoreference))),
  );
  const output = scratch('talks.conllu');
  await project(source, target, { output, sourceLang: 'en', targetLang: 'de' });
  await report(`German, from ${count} talks`, german, output);
}
