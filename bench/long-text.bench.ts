import { writeFileSync } from 'node:fs';
import { sentenceForms, wordCount } from '../src/document/forms.ts';
import { readCorpus, writeCorpus } from '../src/formats/corpora/corpus.ts';
import { collect } from '../src/support/collections.ts';
import { BIN, data } from '../test/support/environment.ts';
import { type Cost, describeCost, measure, scratch } from './measure.ts';

const NOVEL_WORDS = 200_000;
const TRAINING_WORDS = 100_000;

const uncached = (args: string[]): Cost =>
  measure('env', ['ANTECEDE_CACHE_MIB=0', process.execPath, BIN, ...args, '--threads', '1']);

/** The fewest items from the start that hold so many words. */
function opening<Item>(items: readonly Item[], wordsOf: (item: Item) => number, words: number): Item[] {
  let total = 0;
  return items.filter((item) => {
    total += wordsOf(item);
    return total - wordsOf(item) < words;
  });
}

async function resolveNovel(): Promise<void> {
  const openings = [];
  for (const name of ['training/en_litbank.conll.gz', 'corefud/en_litbank-corefud-dev.conllu'])
    openings.push(...(await collect(readCorpus(data(name)))));
  const lines = opening(openings.flatMap(sentenceForms), ({ length }) => length, NOVEL_WORDS);
  writeFileSync(scratch('novel.txt'), lines.map((words) => `${words.join(' ')}\n`).join(''));
  const cost = uncached([
    'resolve',
    scratch('novel.txt'),
    '--tokenized',
    '--sentences',
    'lines',
    '-o',
    scratch('novel.conllu'),
  ]);
  console.log(`resolve, one document of ${lines.flat().length} words: ${describeCost(cost)}`);
}

async function trainOnGum(): Promise<void> {
  const gum = await collect(readCorpus(data('training/en_gum.conllu.gz')));
  const documents = opening(gum, (document) => wordCount([document]), TRAINING_WORDS);
  await writeCorpus(scratch('gum.conllu'), documents);
  const cost = uncached(['train', 'resolver', scratch('gum.conllu'), '-o', scratch('gum.model')]);
  console.log(`train resolver, ${wordCount(documents)} words: ${describeCost(cost)}`);
}

await resolveNovel();
await trainOnGum();
