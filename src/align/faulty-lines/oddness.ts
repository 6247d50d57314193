import { readFileSync } from 'node:fs';
import type { DocumentPair } from '../../document/alignment.ts';
import { sentenceForms } from '../../document/forms.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { columnsOf, type Layout } from '../../encoder/layout.ts';
import { logistic } from '../../learn/linear/model.ts';
import { sum } from '../../support/collections.ts';
import { resourceFile } from '../../support/package.ts';

/** Tells from a word's vector whether it was put there at random: see resources/odd-words/README.md. */
export interface Probe {
  version: number;
  /** The identity of the encoder whose vectors it reads. */
  encoder: string;
  bias: number;
  weights: readonly number[];
}

/** How many words a line has, and their mean chance of being out of place. */
export interface Oddness {
  words: number;
  mean: number;
}

export const PROBE_FILE = 'odd-words/probe.json';

let shipped: Probe | undefined;

/** Function words, numbers and signs are seldom what is wrong in nonsense. */
export function isProbed(form: string): boolean {
  return /^\p{L}{4,}$/u.test(form);
}

/** The last layer's vector of each word. */
export function probedVectors(codes: Int8Array, layout: Layout): Int8Array[] {
  const { stateWidth, layerWidth } = layout;
  const all = columnsOf(codes, layout, stateWidth - layerWidth, stateWidth);
  return Array.from({ length: all.length / layerWidth }, (_, at) =>
    all.subarray(at * layerWidth, (at + 1) * layerWidth),
  );
}

export function oddnessOf(vector: Int8Array, { bias, weights }: Pick<Probe, 'bias' | 'weights'>): number {
  let score = bias;
  for (let at = 0; at < vector.length; at++) score += weights[at] * vector[at];
  return logistic(score);
}

/** For the target of each bead. Nonsense can match its source word by word, so this reads the translation alone. */
export async function beadOddness({ target, beads }: DocumentPair, encoder: Encoder): Promise<Oddness[] | undefined> {
  shipped ??= JSON.parse(readFileSync(resourceFile(PROBE_FILE), 'utf8')) as Probe;
  const probe = shipped;
  if (probe.encoder !== encoder.identity) return undefined;
  const forms = sentenceForms(target);
  const sentences: number[][] = [];
  for await (const { codes } of encoder.read(forms)) {
    const vectors = probedVectors(codes, encoder.layout).filter((_, at) => isProbed(forms[sentences.length][at]));
    sentences.push(vectors.map((vector) => oddnessOf(vector, probe)));
  }
  return beads.map((bead) => {
    const own = sentences.slice(bead.target.start, bead.target.end).flat();
    return { words: own.length, mean: sum(own, Number) / Math.max(own.length, 1) };
  });
}
