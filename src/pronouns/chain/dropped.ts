import type { Node } from '../../document/model.ts';
import type { DroppedSubjects } from '../../languages/grammar/pronoun-grammar.ts';
import { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { maxBy } from '../../support/collections.ts';
import { type PronounUse, tagsOf, verbsAfter } from '../source/english.ts';
import type { BeadView } from './bead-view.ts';

const EVIDENCE = { pronounLink: 0.5, closeness: 0.4, least: 0.15, firmLink: 0.4 };

/** The English verbs of a subject pronoun: after it or, in a question and in "said he", before it. */
function verbsOf(view: BeadView, { word }: PronounUse): Node[] {
  const sentence = view.pair.source.sentences[word.sentence];
  const after = verbsAfter(sentence, word);
  const tagBefore = tagsOf(sentence)[word.ord - 2];
  const isInverted = tagBefore === 'AUX' || (tagBefore === 'VERB' && after.length === 0);
  return isInverted ? [sentence.words[word.ord - 2], ...after] : after;
}

/** The finite verb that translates the verb of a subject pronoun, and whether a link vouches for it. */
export function findVerb(
  view: BeadView,
  use: PronounUse,
  morphology: Morphology,
  { finiteness }: DroppedSubjects,
): { token: WordInSentence; linked: boolean } | undefined {
  const verbs = verbsOf(view, use);
  const candidates = [...view.surroundings(verbs[0] ?? use.word)];
  const linkedOnly = [use.word, ...verbs]
    .flatMap((word) => view.alignedTo(word))
    .map((word): [Node, number] => [word, 0]);
  const scored = [...candidates, ...linkedOnly].map(([word, closeness]) => {
    const token = new WordInSentence(view.pair.target.sentences[word.sentence].words, word, morphology);
    const link =
      Math.max(0, ...verbs.map((verb) => view.strength(verb, word))) +
      EVIDENCE.pronounLink * view.strength(use.word, word);
    const unclaimed = 1 - view.claimOn(word, (other) => other !== use.word && !verbs.includes(other));
    const finite = finiteness(token);
    return {
      token,
      linked: link >= EVIDENCE.firmLink,
      score: finite * (link + EVIDENCE.closeness * closeness * unclaimed),
    };
  });
  const best = maxBy(scored, ({ score }) => score);
  return best && best.score >= EVIDENCE.least ? best : undefined;
}

/** Verbs whose object often becomes the translation's subject: "she had a problem" is "nastal problém". */
const RECAST_VERB = /^(?:ha(?:s|ve|d)|g[eo]ts?|received?s?|likes?d?|needs?|needed|lacks?|lacked|suffer(?:s|ed)?)$/i;
const OBJECT_REACH = 5;

/** Whether a word after the translation's verb translates what follows an English verb in the active voice. */
export function translatesObject(view: BeadView, use: PronounUse, verb: Node, word: Node): boolean {
  const sentence = view.pair.source.sentences[use.word.sentence];
  const verbs = verbsAfter(sentence, use.word);
  const main = verbs.at(-1);
  if (!main || word.ord < verb.ord || tagsOf(sentence)[main.ord - 1] !== 'VERB' || RECAST_VERB.test(main.form))
    return false;
  const isPassive = verbs.some(({ form }) => /^(?:is|are|was|were|be|been)$/i.test(form)) && !main.form.endsWith('ing');
  const following = sentence.words.slice(main.ord, main.ord + OBJECT_REACH);
  return !isPassive && following.some((source) => view.alignedTo(source).includes(word));
}

/** The translation of the word that a pronoun leans on: its verb, or the noun that it possesses. */
export function findHost(view: BeadView, use: PronounUse): Node | undefined {
  const sentence = view.pair.source.sentences[use.word.sentence];
  const tags = tagsOf(sentence);
  const reach = 4;
  const following = sentence.words.slice(use.word.ord, use.word.ord + reach);
  const preceding = sentence.words.slice(Math.max(use.word.ord - 1 - reach, 0), use.word.ord - 1).reverse();
  const hosts = use.role === 'subject' ? verbsOf(view, use) : use.role === 'attribute' ? following : preceding;
  return hosts.filter(({ ord }) => tags[ord - 1] !== 'PUNCT').flatMap((word) => view.alignedTo(word))[0];
}
