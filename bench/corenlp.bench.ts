// `resolve` against the default coreference of Stanford CoreNLP, on the same words. It needs Java, and the jars:
//   mvn -f bench/peers/corenlp dependency:copy-dependencies -DoutputDirectory=$HOME/corenlp
//   ANTECEDE_CORENLP=$HOME/corenlp npm run bench corenlp
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { formatTable } from '../src/report/table.ts';
import { sum } from '../src/support/collections.ts';
import { BIN, data } from '../test/support/environment.ts';
import { type Cost, measure, scratch } from './measure.ts';

const MODELS = ['builtin', 'large'];
const WORDS = 10_000;
/** CoreNLP's default pipeline, up to its coreference. */
const ANNOTATORS = 'tokenize,pos,lemma,ner,depparse,coref';

/** A document as lines of words. */
type Lines = string[];

const wordsIn = (documents: readonly Lines[]): number => sum(documents.flat(), (line) => line.split(' ').length);

function written(name: string, lines: readonly string[]): string {
  writeFileSync(scratch(name), `${lines.join('\n')}\n`);
  return scratch(name);
}

function requireCoreference(file: string, mark: string): void {
  if (!readFileSync(file, 'utf8').includes(mark)) throw new Error(`there is no coreference in ${file}`);
}

function antecede(documents: readonly Lines[], model: string): Cost {
  const names = documents.flatMap((lines, at) => lines.map(() => `d${at}`));
  const input = [written('text.txt', documents.flat()), '--docs', written('text.docs', names)];
  const flags = `--lang en --tokenized --sentences lines --resolver-model ${model} --threads 1`.split(' ');
  const output = scratch('resolved.conllu');
  const cost = measure('env', [
    'ANTECEDE_CACHE_MIB=0',
    process.execPath,
    BIN,
    'resolve',
    ...input,
    ...flags,
    '-o',
    output,
  ]);
  requireCoreference(output, 'Entity=');
  return cost;
}

function coreNlp(jars: string, documents: readonly Lines[]): Cost {
  const files = documents.map((lines, at) => written(`d${at}`, lines));
  const cost = measure('java', [
    // The default collector spends CPU time on threads of its own.
    '-XX:+UseSerialGC',
    ...['-Xmx4g', '-cp', join(jars, '*'), 'edu.stanford.nlp.pipeline.StanfordCoreNLP', '-annotators', ANNOTATORS],
    ...['-tokenize.whitespace', 'true', '-ssplit.eolonly', 'true', '-fileList', written('files', files)],
    ...['-outputFormat', 'text', '-outputDirectory', scratch('')],
  ]);
  requireCoreference(`${files[0]}.out`, 'Coreference set');
  return cost;
}

async function compare(jars: string): Promise<void> {
  const documents: Lines[] = [];
  for await (const { sentences } of readCorpus(data('corefud/en_gum-corefud-dev.conllu'))) {
    if (wordsIn(documents) < WORDS)
      documents.push(sentences.map(({ words }) => words.map(({ form }) => form).join(' ')));
  }
  const opening = [['Marta opened her shop , and she sold bread .']];
  const words = wordsIn(documents);
  const runs = [
    ...MODELS.map((model) => (text: readonly Lines[]) => antecede(text, model)),
    (text: readonly Lines[]) => coreNlp(jars, text),
  ];
  // The first use may download an encoder.
  for (const model of MODELS) antecede(opening, model);
  const costs = runs.map((run) => {
    const [start, { cpuSeconds, peakMiB }] = [run(opening).cpuSeconds, run(documents)];
    return [cpuSeconds, words / cpuSeconds, (words - wordsIn(opening)) / (cpuSeconds - start), peakMiB];
  });
  console.log(
    formatTable({
      title: `${words} words in ${documents.length} documents of GUM dev`,
      header: ['', 'CPU seconds', 'words a CPU second', 'the same without start-up', 'peak MiB', 'against CoreNLP'],
      rows: costs.map((cost, at) => [MODELS[at] ?? 'CoreNLP', ...cost, cost[1] / costs[MODELS.length][1]]),
    }),
  );
}

if (process.env.ANTECEDE_CORENLP) await compare(process.env.ANTECEDE_CORENLP);
else console.log('CoreNLP is absent: set ANTECEDE_CORENLP to the folder of its jars');
