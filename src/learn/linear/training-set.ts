import { type Example, type FitSettings, fitVector } from './adagrad.ts';
import type { Features, Option, Weights } from './model.ts';

export interface FitOptions<Tag> extends Partial<FitSettings> {
  /** The weights to start from, instead of zero. */
  start?: Weights;
  /** Chooses examples by their tags, as for cross-validation. */
  only?: (tag: Tag) => boolean;
}

/** Examples in a compact form, from which weights are fitted any number of times. A tag is a fold, say. */
export class TrainingSet<Tag = void> {
  private readonly ids = new Map<string, number>();
  private readonly examples: { example: Example; tag: Tag }[] = [];

  get size(): number {
    return this.examples.length;
  }

  /** `right` has the positions of the right options. Without any, there is nothing to learn, and nothing is added. */
  add(options: readonly Option[], right: readonly number[], tag: Tag): void {
    if (right.length === 0) return;
    const groups = new Map<Features, number>();
    const numbered = options.map((option) => option.map((group) => numberOf(groups, group)));
    const [ids, values, groupEnds]: number[][] = [[], [], []];
    for (const group of groups.keys()) {
      for (const [name, value] of group) {
        if (value === 0) continue;
        if (!Number.isFinite(value)) throw new RangeError(`the feature "${name}" has the value ${value}`);
        ids.push(numberOf(this.ids, name));
        values.push(value);
      }
      groupEnds.push(ids.length);
    }
    const example = {
      ids: Int32Array.from(ids),
      values: Float32Array.from(values),
      groupEnds,
      options: numbered,
      right,
    };
    this.examples.push({ example, tag });
  }

  /** An example for logistic regression, whose weights `probabilityOf` reads. */
  addBinary(features: Features, isYes: boolean, tag: Tag): void {
    this.add([[], [features]], [Number(isYes)], tag);
  }

  /** The weights that make the right options, taken together, most likely. */
  fit({ start = new Map(), only, ...settings }: FitOptions<Tag> = {}): Weights {
    const examples = this.examples.filter(({ tag }) => only?.(tag) ?? true).map(({ example }) => example);
    const names = [...this.ids.keys()];
    const initial = Float64Array.from(names, (name) => start.get(name) ?? 0);
    const fitted = fitVector(examples, initial, settings);
    return new Map([...start, ...names.map((name, id) => [name, fitted[id]] as const)]);
  }
}

function numberOf<Key>(numbers: Map<Key, number>, key: Key): number {
  const known = numbers.get(key);
  if (known !== undefined) return known;
  numbers.set(key, numbers.size);
  return numbers.size - 1;
}
