import type { Document, Node } from '../../document/model.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import type { Resolver } from '../../resolve/resolver.ts';
import type { SourceSentence } from '../../translate/codec.ts';
import { singleWord } from '../../translate/training/corpus.ts';
import type { BestTranslation } from '../../translate/translation.ts';
import { type Annotation, annotatePronouns } from '../annotate.ts';
import { findPronouns, type SourcePronoun } from '../source/pronouns.ts';
import { TracedPair } from './pair.ts';

export type Tags = ReadonlyMap<Node, string>;

/** One step: a translation for each sentence of all the documents, in order. */
export type Step = (documents: readonly Document[], tags: Tags) => Promise<BestTranslation[]>;

/** An English document with its coreference. */
export interface Analysis {
  source: Document;
  /** The resolver found the antecedents, since the document came with none. */
  automatic: boolean;
  pronouns: readonly SourcePronoun[];
}

export interface TranslatedDocument extends Analysis {
  tags: Tags;
  translations: BestTranslation[];
}

export interface StepCounts {
  coreferential: number;
  annotated: number;
  /** Annotated pronouns whose antecedent the second step translated by other words than the first. */
  changedAntecedents: number;
}

export const NO_TAGS: Tags = new Map();

/** Resolves the documents that have no coreference, one after another. */
export async function analyze(documents: readonly Document[], resolver: Resolver): Promise<Analysis[]> {
  const analyses: Analysis[] = [];
  for (const document of documents) {
    const automatic = document.entities.length === 0;
    const source = automatic ? await resolver.resolve(document) : document;
    analyses.push({ source, automatic, pronouns: findPronouns(source) });
  }
  return analyses;
}

export function sourceSentences(documents: readonly Document[], tags: Tags): SourceSentence[] {
  return documents
    .flatMap(({ sentences }) => sentences)
    .map(({ words }) => ({
      words: words.map(({ form }) => singleWord(form)),
      tags: new Map(words.flatMap((word, position) => (tags.has(word) ? [[position, `${tags.get(word)}`]] : []))),
    }));
}

/** Runs one step, and hands each document its own translations. */
export async function translateAll(
  analyses: readonly Analysis[],
  step: Step,
  tags: Tags,
): Promise<TranslatedDocument[]> {
  const translations = await step(
    analyses.map(({ source }) => source),
    tags,
  );
  let end = 0;
  return analyses.map((analysis) => {
    const start = end;
    end += analysis.source.sentences.length;
    return { ...analysis, tags, translations: translations.slice(start, end) };
  });
}

function antecedentTranslation({ referents }: Annotation): string {
  return (referents[0]?.words ?? []).map(({ form }) => form.toLowerCase()).join(' ');
}

/** Guillou (2012, section 4.1): translate, tag each pronoun from its antecedent's translation, and translate again. */
export async function translateInTwoSteps(
  analyses: readonly Analysis[],
  steps: { baseline: Step; annotated: Step },
  morphology: Morphology,
  counts: StepCounts,
): Promise<TranslatedDocument[]> {
  const annotate = ({ source, translations, pronouns }: TranslatedDocument): Annotation[] =>
    annotatePronouns(new TracedPair(source, translations, morphology.language), morphology, pronouns);
  const before = (await translateAll(analyses, steps.baseline, NO_TAGS)).flatMap(annotate);
  const tags = new Map(before.flatMap(({ pronoun, tag }) => (tag ? [[pronoun.word, tag]] : [])));
  const translated = await translateAll(analyses, steps.annotated, tags);
  const after = translated.flatMap(annotate);
  counts.coreferential += before.length;
  counts.annotated += tags.size;
  counts.changedAntecedents += before.filter(
    (annotation, at) => annotation.tag && antecedentTranslation(annotation) !== antecedentTranslation(after[at]),
  ).length;
  return translated;
}
