// Novák's loop: project onto some German talks, train a resolver on them, and resolve the others.
import { project } from '../src/commands/project.ts';
import { resolve } from '../src/commands/resolve.ts';
import { score } from '../src/commands/score.ts';
import { trainResolver } from '../src/commands/train/resolver.ts';
import { withoutCoreference } from '../src/document/coreference.ts';
import { readCorpus, writeCorpus } from '../src/formats/corpora/corpus.ts';
import { collect } from '../src/support/collections.ts';
import { data } from '../test/support/environment.ts';
import { scratch } from './measure.ts';

const TRAINING_TALKS = 6;

/** A file of the talks to learn from, or of the others. */
async function talks(side: 'source' | 'gold', part: 'train' | 'test', annotation: 'gold' | 'words'): Promise<string> {
  const all = await collect(readCorpus(data(`projection/ted-en-de/${side}.conllu`)));
  const some = part === 'train' ? all.slice(0, TRAINING_TALKS) : all.slice(TRAINING_TALKS);
  const file = scratch(`${side}.${part}.${annotation}.conllu`);
  await writeCorpus(file, annotation === 'gold' ? some : some.map(withoutCoreference));
  return file;
}

async function projected(english: 'gold' | 'words'): Promise<string> {
  const output = scratch(`projected.${english}.conllu`);
  const [source, target] = [await talks('source', 'train', english), await talks('gold', 'train', 'words')];
  await project(source, target, { output, sourceLang: 'en', targetLang: 'de', aligner: 'neural' });
  return output;
}

async function report(label: string, trainingFile?: string): Promise<void> {
  const [resolverModel, output] = [trainingFile && scratch('de.resolver'), scratch('resolved.conllu')];
  if (trainingFile && resolverModel) await trainResolver([trainingFile], { output: resolverModel, from: 'builtin' });
  await resolve(await talks('gold', 'test', 'words'), { output, resolverModel });
  const { conll } = await score(await talks('gold', 'test', 'gold'), output, { match: 'exact' });
  console.log(`${label}: CoNLL F1 ${conll.toFixed(1)}`);
}

await report('The built-in resolver');
await report('Trained on the projection of gold English', await projected('gold'));
await report('Trained on gold German', await talks('gold', 'train', 'gold'));
await report('Trained on the projection of raw English', await projected('words'));
