import type { DocumentPair } from '../../document/alignment.ts';
import type { Node } from '../../document/model.ts';
import { beadAt } from '../chain/bead-view.ts';
import type { Judgement, Verdict } from '../judge.ts';
import { causeOf, type FailureCause } from './counts.ts';
import { type Excerpt, excerptsOf, type MarkedWord, type MarkRole } from './excerpts.ts';
import type { ReferenceMatch } from './references.ts';

export type PronounType = 'personal' | 'possessive' | 'reflexive';

/** One coreferential pronoun in one translation. Texts are empty where there is no such word. */
export interface PronounItem {
  /** The same in every translation of a source: the numbers of the document, the sentence and the word. */
  id: string;
  document: string;
  /** The line of the translation's file, from 1. */
  line: number;
  pronoun: string;
  type: PronounType;
  /** The head of the English antecedent; several are joined by "and". */
  antecedent: string;
  antecedentTranslation: string;
  /** The gender and number of that translation: `fem.sg`. */
  annotation: string;
  /** The pronoun that translates it or, failing that, the words aligned to it. */
  translation: string;
  translatedAsPronoun: boolean;
  /** The verb by which a dropped subject was judged. */
  verb?: string;
  verdict: Verdict;
  /** Why it counts neither as agreeing nor as dropped. */
  cause?: FailureCause;
  /** Present where references were given. */
  reference?: ReferenceMatch;
  /** The sentences of the antecedent and of the pronoun. */
  context: { source: Excerpt[]; target: Excerpt[] };
}

function textOf(words: readonly Node[], separator = ' '): string {
  return words.map(({ form }) => form).join(separator);
}

function marking(words: readonly (Node | undefined)[], role: MarkRole): MarkedWord[] {
  return words.flatMap((word) => (word ? [{ word, role }] : []));
}

export function itemsOf({ source, target, beads }: DocumentPair, judgements: readonly Judgement[]): PronounItem[] {
  const translating = (words: readonly Node[]): number[] =>
    words.flatMap(({ sentence }) => {
      const { start, end } = beadAt(beads, sentence).target;
      return Array.from({ length: end - start }, (_, offset) => start + offset);
    });
  return judgements.map((judgement) => {
    const { pronoun, referents, translation, counterpart, verb, gap, verdict } = judgement;
    const { word } = pronoun;
    const heads = pronoun.antecedents[0]?.heads ?? [];
    const nouns = referents[0]?.words ?? [];
    const targetSentence = (counterpart?.token.word ?? gap)?.sentence ?? beadAt(beads, word.sentence).target.start;
    const inSource = [...marking(heads, 'antecedent'), ...marking([word], 'pronoun')];
    const inTarget = [
      ...marking([verdict === 'other' ? undefined : gap], 'gap'),
      ...marking(nouns, 'antecedent'),
      ...(gap && verdict !== 'other' ? marking([verb?.word], 'verb') : marking(translation, 'pronoun')),
    ];
    return {
      id: `d${source.index + 1}s${word.sentence + 1}w${word.ord}`,
      document: source.id || target.id,
      line: (target.sentences[targetSentence] ?? target.sentences.at(-1))?.line ?? 1,
      pronoun: word.form,
      type: pronoun.reading.kind as PronounType,
      antecedent: textOf(heads, ' and '),
      antecedentTranslation: textOf(nouns),
      annotation: judgement.tag ?? '',
      translation: verdict === 'dropped' ? '' : textOf(translation),
      translatedAsPronoun: counterpart !== undefined,
      verb: verb?.word.form,
      verdict,
      cause: causeOf(judgement),
      context: {
        source: excerptsOf(source, inSource, []),
        target: excerptsOf(target, inTarget, translating([word, ...heads])),
      },
    };
  });
}
