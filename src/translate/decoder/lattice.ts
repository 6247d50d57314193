import { type Floats, floats, type Ints, ints } from '../../support/arrays/column.ts';

export const NO_STEP = -1;

/** Hypotheses as columns. Each extends the hypothesis `previous` by one option, in one move. */
export class Steps {
  readonly previous: Ints = ints();
  readonly moves: Ints = ints();
  readonly options: Ints = ints();
  /** The language model's state after it. */
  readonly states: Ints = ints();
  readonly scores: Floats = floats();
  /** The head of a linked list of the steps that were recombined with it; in that list, the next one. */
  readonly rivals: Ints = ints();

  get length(): number {
    return this.scores.length;
  }

  push(previous: number, move: number, option: number, state: number, score: number, rival: number): number {
    this.previous.push(previous);
    this.moves.push(move);
    this.options.push(option);
    this.states.push(state);
    this.scores.push(score);
    this.rivals.push(rival);
    return this.length - 1;
  }

  /** Adds a copy of a step of `other`. */
  pushFrom(other: Steps, step: number): number {
    const { previous, moves, options, states, scores, rivals } = other;
    return this.push(
      previous.values[step],
      moves.values[step],
      options.values[step],
      states.values[step],
      scores.values[step],
      rivals.values[step],
    );
  }

  clear(): void {
    for (const column of [this.previous, this.moves, this.options, this.states, this.scores, this.rivals]) {
      column.length = 0;
    }
  }
}
