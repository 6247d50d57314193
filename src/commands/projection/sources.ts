import type { DocumentPair } from '../../document/alignment.ts';
import { withDocuments } from '../../document/moving.ts';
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
  return withDocuments(pair, { target });
}
