import type { LanguageModel } from '../lm/model.ts';
import { ORIENTATIONS, orientationOf, REORDERING_SCORES } from '../phrases/table.ts';
import { LONGEST_JUMP, NO_DISTORTION_LIMIT } from '../settings.ts';
import { SENTENCE_END } from '../vocabulary.ts';
import { Coverages, type Move, type Span } from './coverage.ts';
import { DISTORTION, LANGUAGE_MODEL, type SearchSettings } from './features.ts';
import { NO_STEP, Steps } from './lattice.ts';
import type { Options } from './options.ts';
import { Stack } from './stack.ts';

/** What a search leaves behind. It holds until the next search. */
export interface Lattice {
  /** Hypothesis 0 is the empty one. */
  kept: Steps;
  rivals: Steps;
  moves: readonly Move[];
  /** The one hypothesis in which all complete ones are recombined. */
  goal: number;
}

/** Stack decoding (Koehn 2004). Each stack is filled in one go, from the best hypotheses of the stacks before it. */
export class Search {
  private readonly kept = new Steps();
  private readonly stack: Stack;
  private readonly longestJump: number;

  constructor(
    private readonly options: Options,
    private readonly model: LanguageModel,
    private readonly weights: readonly number[],
    settings: SearchSettings,
  ) {
    this.longestJump = settings.distortionLimit === NO_DISTORTION_LIMIT ? LONGEST_JUMP : settings.distortionLimit;
    this.stack = new Stack(settings.stackSize);
  }

  run(spans: readonly (readonly Span[])[], keepRivals: boolean): Lattice {
    const { kept, stack } = this;
    const coverages = new Coverages(spans, this.longestJump, this.weights[DISTORTION]);
    const longestSpan = spans.flat().reduce((most, { start, end }) => Math.max(most, end - start), 0);
    stack.keepsRivals = keepRivals;
    stack.rivals.clear();
    kept.clear();
    kept.push(NO_STEP, NO_STEP, NO_STEP, this.model.startState, 0, NO_STEP);
    const stackStarts = [0, 1];
    for (let covered = 1; covered <= spans.length; covered++) {
      for (let length = 1; length <= Math.min(covered, longestSpan); length++) {
        const end = stackStarts[covered - length + 1];
        for (let hypothesis = stackStarts[covered - length]; hypothesis < end; hypothesis++) {
          this.extend(hypothesis, length, coverages, covered === spans.length);
        }
      }
      stack.drainInto(kept);
      stackStarts.push(kept.length);
    }
    return { kept, rivals: stack.rivals, moves: coverages.moves, goal: kept.length - 1 };
  }

  /** Offers the stack every way to translate `length` more words after a hypothesis. */
  private extend(hypothesis: number, length: number, coverages: Coverages, completes: boolean): void {
    const { kept, options, stack, model } = this;
    const last = hypothesis === 0 ? undefined : coverages.moves[kept.moves.values[hypothesis]];
    const moves = coverages.movesFrom(last ? last.reached : coverages.empty);
    if (length >= moves.length) return;
    const lastStart = last ? last.start : 0;
    const lastEnd = last ? last.end : 0;
    const state = kept.states.values[hypothesis];
    const forwardScores = kept.options.values[hypothesis] * REORDERING_SCORES + ORIENTATIONS;
    const reorderings = options.reorderings.values;
    const bounds = options.bounds.values;
    const estimates = options.estimates.values;
    const firstWords = options.firstWords.values;
    const modelWeight = this.weights[LANGUAGE_MODEL];
    model.outlook.enter(state);
    const backoff = modelWeight * model.outlook.backoff;
    for (const move of moves[length]) {
      const jump = Math.abs(move.start - lastEnd);
      if (jump > this.longestJump) continue;
      const orientation = orientationOf(lastStart, lastEnd, move.start, move.end);
      const forward = last ? reorderings[forwardScores + orientation] : 0;
      const base = kept.scores.values[hypothesis] - this.weights[DISTORTION] * jump + forward;
      const prospect = base + move.future;
      const { from, to, bestBackward } = move.options;
      const bestProspect = prospect + bestBackward[orientation];
      for (let option = from; option < to && bestProspect + bounds[option] >= stack.threshold; option++) {
        const backward = reorderings[option * REORDERING_SCORES + orientation];
        let score = base + backward;
        if (completes || model.outlook.mayFollow(firstWords[option])) {
          let logProbability = options.logProbability(option, state);
          if (completes) logProbability += model.score(model.state, SENTENCE_END);
          score += options.scores.values[option] + modelWeight * logProbability;
        } else {
          score += estimates[option] + backoff;
          model.state = options.endStates.values[option];
        }
        if (score + move.future < stack.threshold) continue;
        if (completes) stack.add(0, 0, hypothesis, move, option, score);
        else stack.add(move.key + options.kinds.values[option], model.state, hypothesis, move, option, score);
      }
    }
  }
}
