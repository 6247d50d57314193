import { type Random, seededRandom } from '../../support/random.ts';
import type { Reporter } from '../../support/reporter.ts';
import type { Runtime } from '../runtime.ts';
import { type Feeds, Program } from './program.ts';
import { Tape, type Value, type Weight, type Weights, withRows } from './tape.ts';

const [MEAN_DECAY, SQUARE_DECAY] = [0.9, 0.99];
const WEIGHT_DECAY = 0.05;
const WARM_UP_SHARE = 0.05;
const RANDOM_STEPS = 2 ** 20;

export interface TrainingSettings {
  epochs: number;
  seed: number;
  /** Scales each network's own learning rate: a trained head is changed more gently. */
  rateFactor: number;
  reporter: Reporter;
}

export interface Fitting<Batch> {
  /** For the progress. */
  label: string;
  /** Changed in place. Those that the network needs and does not find are drawn at random. */
  weights: Weights;
  losses(tape: Tape): Value[];
  /** The batches of each epoch, in order. */
  epochs: readonly (readonly Batch[])[];
  feedsOf(batch: Batch, random: Random): Feeds | Promise<Feeds>;
  learningRate: number;
  seed: number;
  reporter: Reporter;
}

/** A graph that gives `loss`, and the gradient of each weight under its name after `gradient of`. */
export async function gradientProgram(
  runtime: Runtime,
  { weights, losses, seed }: Pick<Fitting<unknown>, 'weights' | 'losses' | 'seed'>,
): Promise<{ program: Program; fitted: Map<string, Weight> }> {
  const random = seededRandom(seed);
  const tape = new Tape((name, shape, spread) => {
    const length = shape.reduce((count, size) => count * size);
    const draw = (): number => spread * ((2 * random(RANDOM_STEPS)) / RANDOM_STEPS - 1);
    const weight = withRows(weights.get(name) ?? { shape, values: new Float32Array(length).map(draw) }, shape);
    weights.set(name, weight);
    return weight;
  }, seed);
  const parts = losses(tape);
  const gradients = [...tape.differentiate(parts)];
  const outputs = Object.fromEntries(gradients.map(([weight, name]) => [`gradient of ${weight}`, { name }]));
  const loss = {
    name: tape.op(
      'Sum',
      parts.map(({ name }) => name),
    ),
  };
  return {
    program: await Program.open(runtime, tape, { ...outputs, loss }),
    fitted: new Map(gradients.map(([name]) => [name, weights.get(name) as Weight])),
  };
}

/** AdamW (Loshchilov and Hutter 2019), with a rate that rises briefly and then falls to 0. */
export async function fitNetwork<Batch>(runtime: Runtime, fitting: Fitting<Batch>): Promise<void> {
  const { label, epochs, feedsOf, learningRate, seed, reporter } = fitting;
  const { program, fitted } = await gradientProgram(runtime, fitting);
  const optimizers = [...fitted].map(([name, weight]) => [`gradient of ${name}`, new Adam(weight)] as const);
  const weightFeeds = Object.fromEntries(fitted);
  const random = seededRandom(seed);
  const steps = epochs.flat().length;
  const progress = reporter.progress(label, steps);
  let step = 0;
  try {
    for (const [epoch, batches] of epochs.entries()) {
      let loss = 0;
      for (const batch of batches) {
        const outputs = await program.run({ ...(await feedsOf(batch, random)), ...weightFeeds });
        const rate = learningRate * Math.min((step + 1) / (WARM_UP_SHARE * steps), 1 - step / steps);
        step++;
        for (const [name, optimizer] of optimizers) optimizer.update(outputs[name], rate, step);
        loss += outputs.loss[0] / batches.length;
        progress.advance();
      }
      reporter.info(`${label}: epoch ${epoch + 1} of ${epochs.length}, loss ${loss.toFixed(1)}`);
    }
  } finally {
    progress.finish();
    await program.close();
  }
}

class Adam {
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  constructor(private readonly weight: Weight) {
    this.means = new Float32Array(weight.values.length);
    this.squares = new Float32Array(weight.values.length);
  }

  update(gradients: Float32Array, rate: number, step: number): void {
    const { means, squares } = this;
    const { values, shape } = this.weight;
    const size = (rate * Math.sqrt(1 - SQUARE_DECAY ** step)) / (1 - MEAN_DECAY ** step);
    const kept = shape.length > 1 ? 1 - rate * WEIGHT_DECAY : 1;
    for (let at = 0; at < values.length; at++) {
      // The tiny term keeps the averages of unused weights from becoming denormal, which is slow.
      const gradient = gradients[at] + 1e-15;
      const mean = MEAN_DECAY * means[at] + (1 - MEAN_DECAY) * gradient;
      const square = SQUARE_DECAY * squares[at] + (1 - SQUARE_DECAY) * gradient * gradient;
      means[at] = mean;
      squares[at] = square;
      values[at] = kept * values[at] - (size * mean) / (Math.sqrt(square) + 1e-5);
    }
  }
}
