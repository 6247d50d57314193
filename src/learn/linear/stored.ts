import { AntecedeError } from '../../support/errors.ts';
import type { Weights } from './model.ts';

const VERSION = 1;

export interface Provenance {
  /** The command that fits the weights anew. */
  command: string;
  /** Each set that they were fitted on, with its makers and its licence. */
  data: readonly string[];
  /** The models whose output they weigh, as a signature names them. */
  models?: readonly string[];
}

/** A `weights.json`, which stands beside the code of its features. */
export interface StoredWeights extends Provenance {
  version: number;
  weights: Readonly<Record<string, number>>;
}

/** The weights to so many decimals, without those that are then smaller than `least`. */
export function rounded(weights: Weights, decimals: number, least = 0): Weights {
  const scale = 10 ** decimals;
  const all = [...weights].map(([name, weight]) => [name, Math.round(weight * scale) / scale] as const);
  return new Map(all.filter(([, weight]) => Math.abs(weight) >= least));
}

/** The text of a `weights.json`. */
export function formatWeights(weights: Weights, { command, data, models }: Provenance): string {
  const sorted = [...weights].sort(([a], [b]) => (a < b ? -1 : 1));
  const stored: StoredWeights = { version: VERSION, command, data, models, weights: Object.fromEntries(sorted) };
  return `${JSON.stringify(stored, null, 2)}\n`;
}

/**
 * Refuses weights that were fitted for other features than `features`, in which `*` stands for any text: each weight
 * must belong to a feature, and each feature must have a weight.
 */
export function loadWeights(stored: StoredWeights, features: readonly string[]): Weights {
  const refuse = (cause: string): never => {
    throw new AntecedeError('MISMATCH', cause, { hint: `fit the weights anew with \`${stored.command}\`` });
  };
  if (stored.version !== VERSION) refuse(`the weights have format version ${stored.version}, not ${VERSION}`);
  const names = Object.keys(stored.weights);
  const unknown = unknownFeature(names, features);
  if (unknown !== undefined) refuse(`there is a weight for "${unknown}", which is no feature`);
  for (const feature of features) {
    const pattern = patternOf([feature]);
    if (!names.some((name) => pattern.test(name))) refuse(`the feature "${feature}" has no weight`);
  }
  return new Map(Object.entries(stored.weights));
}

/** Loads them on first use, so that the command that fits them anew can import their features. */
export function lazyWeights(stored: StoredWeights, features: readonly string[]): () => Weights {
  let weights: Weights | undefined;
  return () => {
    weights ??= loadWeights(stored, features);
    return weights;
  };
}

/** The first name that is none of `features`, in which `*` stands for any text. */
export function unknownFeature(names: readonly string[], features: readonly string[]): string | undefined {
  const pattern = patternOf(features);
  return names.find((name) => !pattern.test(name));
}

function patternOf(features: readonly string[]): RegExp {
  const alternatives = features.map((feature) => feature.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replaceAll('*', '.*'));
  return new RegExp(`^(?:${alternatives.join('|')})$`, 's');
}
