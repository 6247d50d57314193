// For hot loops: features are declared by name once, and then go by number, so that scoring builds no strings.
import { AntecedeError } from '../../support/errors.ts';
import type { Features, Weights } from './model.ts';

export type Feature = number;

/** Every feature of one model. */
export class FeatureTable {
  readonly names: string[] = [];
  private readonly numbers = new Map<string, Feature>();

  one(name: string): Feature {
    const feature = this.numbers.get(name) ?? this.names.push(name) - 1;
    this.numbers.set(name, feature);
    return feature;
  }

  named<const Name extends string>(...names: Name[]): Record<Name, Feature> {
    return this.family(names, (name) => name);
  }

  /** A feature for each key. */
  family<Key extends string>(keys: readonly Key[], nameOf: (key: Key) => string): Record<Key, Feature> {
    return recordOf(keys, (key) => this.one(nameOf(key)));
  }

  /** A feature for each pair of keys. */
  grid<Row extends string, Column extends string>(
    rows: readonly Row[],
    columns: readonly Column[],
    nameOf: (row: Row, column: Column) => string,
  ): Record<Row, Record<Column, Feature>> {
    return recordOf(rows, (row) => this.family(columns, (column) => nameOf(row, column)));
  }

  /** The weights by number. Those that were fitted for other features are refused. */
  vectorOf(weights: Weights): Float64Array {
    const vector = new Float64Array(this.names.length);
    for (const [name, weight] of weights) {
      const feature = this.numbers.get(name);
      if (feature === undefined) {
        const hint = 'fit the weights anew';
        throw new AntecedeError('MISMATCH', `there is a weight for "${name}", which is no feature`, { hint });
      }
      vector[feature] = weight;
    }
    return vector;
  }
}

function recordOf<Key extends string, Value>(keys: readonly Key[], of: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, Value>;
}

/** Takes features a group at a time. The code that describes options serves both scoring and fitting through it. */
export interface FeatureSink {
  add(feature: Feature, value?: number): void;
  /** Closes the group of the features added since the last one, and gives its number. */
  endGroup(): number;
}

export class GroupScorer implements FeatureSink {
  readonly scores: number[] = [];
  private open = 0;

  constructor(private readonly weights: Float64Array) {}

  add(feature: Feature, value = 1): void {
    this.open += this.weights[feature] * value;
  }

  endGroup(): number {
    this.scores.push(this.open);
    this.open = 0;
    return this.scores.length - 1;
  }
}

/** Keeps the groups by name, as a `TrainingSet` takes them. */
export class GroupRecorder implements FeatureSink {
  readonly groups: Features[] = [];
  private open: [name: string, value: number][] = [];

  constructor(private readonly table: FeatureTable) {}

  add(feature: Feature, value = 1): void {
    if (value !== 0) this.open.push([this.table.names[feature], value]);
  }

  endGroup(): number {
    this.groups.push(this.open);
    this.open = [];
    return this.groups.length - 1;
  }
}
