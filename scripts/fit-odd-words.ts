// Fits the probe that tells a word that was put in at random: see resources/odd-words/README.md.
import { writeFileSync } from 'node:fs';
import { isProbed, oddnessOf, PROBE_FILE, type Probe, probedVectors } from '../src/align/faulty-lines/oddness.ts';
import { openEncoder } from '../src/encoder/encoder.ts';
import { readCorpus } from '../src/formats/corpora/corpus.ts';
import { resourceFile } from '../src/support/package.ts';
import { seededRandom, shuffled } from '../src/support/random.ts';
import { slices } from '../src/support/slices.ts';
import { data } from '../test/support/environment.ts';

const TEXTS = [
  'morphology/cs_cac-ud-dev.conllu',
  'morphology/de_gsd-ud-dev.conllu',
  'morphology/fr_gsd-ud-dev.conllu',
  'treebanks/es_gsd-ud-dev.conllu.gz',
  'treebanks/ru_gsd-ud-dev.conllu.gz',
  'training/nl_openboek.conll.gz',
  'training/en_litbank.conll.gz',
];
const WORDS_OF_EACH = 3500;
const PASSAGE_SENTENCES = 4;
/** In every other passage, one word in so many is replaced. */
const REPLACED = 3;
const FIT = { epochs: 20, rate: 2e-6, decay: 1e-5, biasRate: 0.002 };

const random = seededRandom(1);
const encoder = await openEncoder(undefined, { threads: 1 });
const examples: { vector: Int8Array; isOdd: boolean }[] = [];
const hasCapital = (form: string): boolean => /^\p{Lu}/u.test(form);

for (const file of TEXTS) {
  const sentences: string[][] = [];
  for await (const document of readCorpus(data(file)))
    for (const { words } of document.sentences) sentences.push(words.map(({ form }) => form));
  const forms = [...new Set(sentences.flat().filter(isProbed))];
  const pools = [false, true].map((capital) => forms.filter((form) => hasCapital(form) === capital));
  let words = 0;
  for (const [at, passage] of shuffled([...slices(sentences, PASSAGE_SENTENCES)], random).entries()) {
    if (words >= WORDS_OF_EACH) break;
    const replaced = (form: string): string => {
      const pool = pools[Number(hasCapital(form))];
      return at % 2 === 1 && isProbed(form) && random(REPLACED) === 0 ? pool[random(pool.length)] : form;
    };
    const text = passage.map((sentence) => sentence.map(replaced));
    let index = 0;
    for await (const { codes } of encoder.read(text)) {
      for (const [word, vector] of probedVectors(codes, encoder.layout).entries())
        if (isProbed(text[index][word])) examples.push({ vector, isOdd: text[index][word] !== passage[index][word] });
      words += text[index++].length;
    }
  }
}
await encoder.close();

const probe = { bias: 0, weights: new Array<number>(encoder.layout.layerWidth).fill(0) };
for (let epoch = 0; epoch < FIT.epochs; epoch++) {
  const pace = 1 - epoch / FIT.epochs;
  for (const { vector, isOdd } of shuffled(examples, random)) {
    const error = Number(isOdd) - oddnessOf(vector, probe);
    probe.bias += pace * FIT.biasRate * error;
    for (let at = 0; at < vector.length; at++)
      probe.weights[at] += pace * (FIT.rate * error * vector[at] - FIT.decay * probe.weights[at]);
  }
}
const stored: Probe = {
  version: 1,
  encoder: encoder.identity,
  bias: Number(probe.bias.toFixed(3)),
  weights: probe.weights.map((weight) => Number(weight.toFixed(5))),
};
writeFileSync(resourceFile(PROBE_FILE), `${JSON.stringify(stored)}\n`);
