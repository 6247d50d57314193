import type { MentionCandidate } from '../../document/resolution.ts';
import type { Layout } from '../../encoder/layout.ts';
import { softmax as sharesFrom } from '../../learn/linear/model.ts';
import type { Head } from '../../learn/neural/head-file.ts';
import { softmax } from '../../learn/neural/operations.ts';
import { type Program, predictor } from '../../learn/neural/program.ts';
import { rowOf } from '../../learn/neural/scores.ts';
import type { Runtime } from '../../learn/runtime.ts';
import type { Choices } from './discourse.ts';
import { linkFeeds, linkNetwork, OPTIONS } from './link-network.ts';
import { referentOf, referentScores } from './referents.ts';
import type { LinkPrior } from './zeros.ts';

const LEAST_PROBABILITY = 0.003;

/** Gives mentions their antecedents and referents. */
export class LinkScorer {
  private constructor(
    private readonly layouts: readonly Layout[],
    private readonly program: Program,
  ) {}

  static async open(runtime: Runtime, layouts: readonly Layout[], head: Head): Promise<LinkScorer> {
    const program = await predictor(runtime, head.weights, (tape) => {
      const { scores, anaphors } = linkNetwork(tape, layouts, head.width);
      const classes = head.knowsReferents ? (['type', 'gender'] as const) : [];
      return {
        scores,
        ...Object.fromEntries(classes.map((name) => [name, softmax(tape, referentScores(tape, anaphors, name))])),
      };
    });
    return new LinkScorer(layouts, program);
  }

  /** Fills in the anaphors' candidates, which stand in `linked` by the index of their profiles. */
  async link(
    choices: Choices,
    conventions: number,
    linked: readonly MentionCandidate[],
    prior?: LinkPrior,
  ): Promise<void> {
    const { scores, type, gender } = await this.program.run(linkFeeds(choices, this.layouts, conventions));
    for (const [row, anaphor] of choices.anaphors.entries()) {
      const options = choices.candidates[row].map(({ index }) => linked[index]);
      const own = rowOf(scores, row, OPTIONS);
      const highest = Math.max(...own);
      const odds = options.map(
        ({ confidence }, at) =>
          confidence * (prior?.(anaphor, choices.candidates[row][at]) ?? 1) * Math.exp(own[at + 1] - highest),
      );
      const total = odds.reduce((sum, value) => sum + value, Math.exp(own[0] - highest));
      const antecedents: { candidate: MentionCandidate; probability: number }[] = [];
      for (let at = 0; at < options.length; at++)
        if (odds[at] >= LEAST_PROBABILITY * total)
          antecedents.push({ candidate: options[at], probability: odds[at] / total });
      const candidate = linked[anaphor.index];
      candidate.antecedents = antecedents.sort((a, b) => b.probability - a.probability);
      if (type) candidate.referent = referentOf(anaphor, { type, gender }, row);
    }
  }

  /** For each anaphor the probabilities of its `OPTIONS`, as the network alone has them. */
  async probabilities(choices: Choices, conventions: number): Promise<number[][]> {
    const { scores } = await this.program.run(linkFeeds(choices, this.layouts, conventions));
    return choices.anaphors.map((_, row) => sharesFrom([...rowOf(scores, row, OPTIONS)]));
  }

  close(): Promise<void> {
    return this.program.close();
  }
}
