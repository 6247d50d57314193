import { createHash } from 'node:crypto';
import { type Bead, type DocumentPair, type Link, wordsIn } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { listedForm } from '../../languages/registry.ts';
import { TrainingSet } from '../../learn/linear/training-set.ts';
import { append } from '../../support/collections.ts';
import type { Layer } from './items.ts';
import { fitRanker, optionsOf } from './ranker.ts';
import type { Rankers } from './realign.ts';
import { beadItems, SIDES, type SideName, tasksOf } from './tasks.ts';

export interface GoldLink extends Pick<Link, 'source' | 'target'> {
  /** A link that is only possible is neither required nor wrong. */
  sure: boolean;
}

/** A bead's fold follows from its English words, or else its source's, so that a repeated sentence stays in one. */
function foldOf({ source, target }: DocumentPair, bead: Bead, folds: number): number {
  const words = target.language === 'en' ? wordsIn(target, bead.target) : wordsIn(source, bead.source);
  const text = words.map(({ form }) => listedForm(form)).join(' ');
  return createHash('sha256').update(text).digest().readUInt32BE() % folds;
}

/** The links at each node of one side. */
export function linksAt<Kind extends Pick<Link, SideName>>(links: readonly Kind[], side: SideName): Map<Node, Kind[]> {
  const byNode = new Map<Node, Kind[]>();
  for (const link of links) append(byNode, link[side], link);
  return byNode;
}

/** Collects the examples of annotated beads, and trains on all folds or on all but one. */
export class Trainer {
  private readonly sets = { source: new TrainingSet<number>(), target: new TrainingSet<number>() };
  private readonly trained = new Map<number | undefined, Rankers>();

  constructor(
    private readonly layer: Layer,
    private readonly folds: number,
  ) {}

  get examples(): number {
    return this.sets.source.size + this.sets.target.size;
  }

  /** The bead's links are the base alignment. */
  add(pair: DocumentPair, bead: Bead, gold: readonly GoldLink[]): void {
    const fold = foldOf(pair, bead, this.folds);
    const goldAt = { source: linksAt(gold, 'source'), target: linksAt(gold, 'target') };
    for (const task of tasksOf(beadItems(pair, bead, this.layer))) {
      const { side, item, candidates } = task;
      const links = goldAt[side].get(item.node) ?? [];
      const sure = links.filter((link) => link.sure);
      const counterparts = (sure.length > 0 ? sure : links).map((link) =>
        side === 'source' ? link.target : link.source,
      );
      const isRight = [sure.length === 0, ...candidates.map(({ node }) => counterparts.includes(node))];
      const right = [...isRight.keys()].filter((option) => isRight[option]);
      this.sets[side].add(optionsOf(task), right, fold);
    }
  }

  /** The rankers trained on all examples. */
  rankers(): Rankers {
    return this.without(undefined);
  }

  /** Rankers that have not seen the fold of this bead. */
  rankersBlindTo(pair: DocumentPair, bead: Bead): Rankers {
    return this.without(foldOf(pair, bead, this.folds));
  }

  private without(fold: number | undefined): Rankers {
    let rankers = this.trained.get(fold);
    if (!rankers) {
      const sides = SIDES.filter((side) => this.sets[side].size > 0);
      rankers = {
        layer: this.layer,
        weights: Object.fromEntries(sides.map((side) => [side, fitRanker(this.sets[side], fold)])),
      };
      this.trained.set(fold, rankers);
    }
    return rankers;
  }
}
