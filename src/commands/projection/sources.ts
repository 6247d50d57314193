import type { DocumentPair } from '../../document/alignment.ts';
import { AntecedeError } from '../../support/errors.ts';
import { type LinkingOptions, openParallelCorpus, type ParallelCorpus, type ParallelOptions } from '../parallel.ts';
import type { ProjectionOptions } from './options.ts';

export async function openSources(
  sources: readonly string[],
  target: string,
  options: ProjectionOptions,
  pairing: LinkingOptions,
): Promise<ParallelCorpus[]> {
  const corpora: ParallelCorpus[] = [];
  try {
    for (const [position, source] of sources.entries()) {
      const own: ParallelOptions = {
        ...options,
        alignment: [options.alignment].flat()[position],
        sentenceAlignment: [options.sentenceAlignment].flat()[position],
      };
      const further = position > 0 ? furtherSourceOptions(options, position - 1, corpora[0]) : {};
      corpora.push(
        await openParallelCorpus(source, target, { ...own, ...further }, { ...pairing, sameTargetAs: corpora[0] }),
      );
    }
    return corpora;
  } catch (error) {
    await Promise.all(corpora.map((corpus) => corpus.close()));
    throw error;
  }
}

/** What describes the first source, or was trained for its language, does not hold for the others. */
function furtherSourceOptions(options: ProjectionOptions, position: number, first: ParallelCorpus): ParallelOptions {
  const { links } = first.stages.plan;
  const isNeural = links === 'neural';
  return {
    sourceLang: options.alsoLang?.[position],
    targetLang: first.targetLanguage,
    sourceFormat: undefined,
    sourceDocs: undefined,
    bitextSource: undefined,
    bitextTarget: undefined,
    saveSentenceAlignment: undefined,
    aligner: links === 'given' || links === 'stored' ? undefined : links,
    alignerModel: isNeural ? options.alignerModel : undefined,
  };
}

/** Each source's corpus reads the target for itself; the links must end in the nodes of the first's. */
export function onSameTarget({ target }: DocumentPair, pair: DocumentPair | undefined, file: string): DocumentPair {
  if (pair?.target.index !== target.index || pair.target.sentences.length !== target.sentences.length) {
    throw new AntecedeError(
      'MISMATCH',
      `no document pairs with the target's document ${target.id || target.index + 1}`,
      {
        file,
        hint: 'every source must have the same documents',
      },
    );
  }
  const nodes = new Map(
    pair.target.sentences.flatMap((sentence, index) =>
      sentence.nodes.map((node, at) => [node, target.sentences[index].nodes[at]] as const),
    ),
  );
  const moved = (links: DocumentPair['beads'][number]['links']): typeof links =>
    links.map((link) => ({ ...link, target: nodes.get(link.target) ?? link.target }));
  return {
    source: pair.source,
    target,
    beads: pair.beads.map((bead) => ({ ...bead, links: moved(bead.links), alternatives: moved(bead.alternatives) })),
  };
}
