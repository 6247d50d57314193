import { readSupervisedModel, type SupervisedModel } from '../align/supervised/model-file.ts';
import { type Rankers, realignBead } from '../align/supervised/realign.ts';
import { withUnsupervisedLinks } from '../align/supervised/treex-links.ts';
import type { DocumentPair, Link } from '../document/alignment.ts';
import type { StoredLink } from '../document/deep.ts';
import { isEmptyNode } from '../document/node.ts';
import { AntecedeError, located } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';

/** What the supervised aligner needs of a corpus with its base alignment. */
interface Base {
  pairs(): AsyncIterable<DocumentPair>;
  description: string;
  sourceLanguage?: string;
  targetLanguage?: string;
}

export interface SavedModel extends SupervisedModel {
  file: string;
}

export async function openSavedModel(file: string | undefined): Promise<SavedModel> {
  if (file !== undefined) return { ...(await readSupervisedModel(file)), file };
  throw new AntecedeError('BAD_CALL', 'the supervised aligner needs { alignerModel }', {
    hint: 'train one with `antecede align SOURCE TARGET --aligner supervised --gold LINKS --save-aligner FILE`',
  });
}

/** The base's pairs. Of a Treex file's links, the gold and the supervised ones are left out. */
export async function* basePairs(base: Base, layer: StoredLink['layer']): AsyncGenerator<DocumentPair> {
  for await (const pair of base.pairs())
    yield base.description === 'stored' ? withUnsupervisedLinks(pair, layer) : pair;
}

/** The model's rankers for a corpus, which may run in the other direction. */
export function rankersFor(model: SavedModel, base: Base, reporter: Reporter): Rankers {
  const [trained, found] = [model, base].map(({ sourceLanguage, targetLanguage }) => [sourceLanguage, targetLanguage]);
  const matches = (languages: (string | undefined)[]): boolean =>
    languages.every((language, side) => !language || !found[side] || language === found[side]);
  if (matches(trained)) return model;
  const isReversed = trained[0] === found[1] || trained[1] === found[0];
  if (!isReversed || !matches(trained.toReversed())) {
    const message = `the aligner was trained on ${trained.join('-')}, but the text is ${found.join('-')}`;
    reporter.warn(located(model, message));
  }
  const { source, target } = model.weights;
  return isReversed ? { layer: model.layer, weights: { source: target, target: source } } : model;
}

/** Lays a saved aligner's choices over a corpus's links. With the layer `words`, links of zeros are left out. */
export function withSupervision<Corpus extends Base>(
  base: Corpus,
  model: SavedModel,
  { layer = 'deep', reporter }: { layer?: StoredLink['layer']; reporter: Reporter },
): Corpus {
  const rankers = rankersFor(model, base, reporter);
  const isWanted = ({ source, target }: Link): boolean =>
    layer === 'deep' || !(isEmptyNode(source) || isEmptyNode(target));
  return {
    ...base,
    description: `supervised+${base.description}`,
    async *pairs() {
      for await (const pair of basePairs(base, layer)) {
        checkLayer(model, pair, reporter);
        const beads = pair.beads
          .map((bead) => realignBead(pair, bead, rankers))
          .map((bead) => ({
            ...bead,
            links: bead.links.filter(isWanted),
            alternatives: bead.alternatives.filter(isWanted),
          }));
        yield { ...pair, beads };
      }
    },
  };
}

export function checkLayer(model: SavedModel, { source, target }: DocumentPair, reporter: Reporter): void {
  if (model.layer === 'words' || (source.treex && target.treex)) return;
  reporter.warn(located(model, 'the aligner was trained on tectogrammatical trees, so it fits this text badly'));
}
