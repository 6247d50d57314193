import type { Document } from '../../document/model.ts';
import type { Party, Utterance } from '../../document/resolution.ts';
import { append, groupBy, sum } from '../../support/collections.ts';
import { type ParsedPair, quoted, type Suspicion } from '../check.ts';
import { utteranceFinder } from '../utterances.ts';
import { type Address, type Mark, marksOf } from './marks.ts';

/** All that one speaker says to one addressee, as far as the source tells. */
interface Thread {
  marks: Mark[];
  /** That a switch within it is a fault. */
  probability: number;
  /** Nothing in the text says when another person speaks. */
  hasUnmarkedTurns?: boolean;
}

/** These are set by judgement; no corpus marks who addresses whom in translations of all these kinds. */
const PROBABILITIES = { demanded: 0.95, known: 0.85, narrator: 0.75, turn: 0.6, guessed: 0.4, mayBePlural: 0.35 };
/** A text is taken for dialogue if it is this long, and so many of its sentences are questions. */
const DIALOGUE = { sentences: 12, questions: 0.12, meanWords: 12 };
/** In dialogue, a form is odd if so many uses of the other stand on each side, within so many sentences. */
const ISOLATED = { marks: 2, sentences: 8 };
/** Beyond so many sentences, a form that is plural too may well be meant for more people. */
const SAME_AUDIENCE = 4;

/** Finds switches between formal and informal address, or with `demanded` every use of the other form. */
export function checkAddress(pair: ParsedPair, demanded?: Address): Suspicion[] {
  const marks = marksOf(pair);
  if (!demanded) return threadsOf(pair, marks).flatMap((thread) => switchesIn(thread, pair));
  return firstOfEach(marks.filter(({ address }) => address !== demanded)).map(({ word, bead, address }) => ({
    bead,
    words: [word],
    probability: PROBABILITIES.demanded,
    reason: `${quoted(word)} is ${address}, but the text should be ${demanded}.`,
    conflicts: [],
  }));
}

/** One for each form in each sentence: a pronoun, if there is any. */
function firstOfEach(marks: readonly Mark[]): Mark[] {
  return [...groupBy(marks, ({ word, address }) => `${word.sentence} ${address}`).values()].map(
    (same) => same.find(({ isPronoun }) => isPronoun) ?? same[0],
  );
}

function threadsOf({ source, trees }: ParsedPair, marks: readonly Mark[]): Thread[] {
  const utteranceOf = utteranceFinder(source);
  const bySpeaker = new Map<Party | Utterance | undefined, Map<Party | Utterance | undefined, Mark[]>>();
  for (const mark of marks) {
    const utterance = utteranceOf(mark.original);
    const speaker = utterance?.speaker ?? utterance;
    const isSaidToAll = utterance?.kind !== 'quotation' && utterance?.kind !== 'dash' && !utterance?.addressee;
    const byAddressee = bySpeaker.get(speaker) ?? new Map();
    bySpeaker.set(speaker, byAddressee);
    append(byAddressee, utterance?.addressee ?? (isSaidToAll ? undefined : utterance), mark);
  }
  const labels = bracketedSpeakers(source);
  const vocativeIn = (sentence: number): string | undefined =>
    source.sentences[sentence].words.find((word) => trees.source.relation(word) === 'vocative')?.form.toLowerCase();
  return [...bySpeaker].flatMap(([speaker, byAddressee]) =>
    [...byAddressee].flatMap(([addressee, all]): Thread[] => {
      if (!addressee) {
        const hasUnmarkedTurns = speaker ? true : isDialogue(source);
        const byLabel = groupBy(all, ({ original }) => labels[original.sentence]);
        return [...byLabel.values()]
          .flatMap((own) => byVocative(own, vocativeIn))
          .map((marks) => ({
            marks,
            probability: PROBABILITIES.narrator,
            hasUnmarkedTurns,
          }));
      }
      const isSure = (mark: Mark): boolean => utteranceOf(mark.original)?.guessed.length === 0;
      const ofGuessed = groupBy(
        all.filter((mark) => !isSure(mark)),
        ({ original }) => utteranceOf(original),
      );
      return [
        { marks: all.filter(isSure), probability: PROBABILITIES.known },
        ...[...ofGuessed.values()].map((marks) => ({ marks, probability: PROBABILITIES.known })),
        { marks: all, probability: PROBABILITIES.guessed },
      ];
    }),
  );
}

/** For each sentence, who speaks in a transcript that opens each turn with a name in brackets, as "(ANNA)". */
function bracketedSpeakers({ sentences }: Document): (string | undefined)[] {
  let speaker: string | undefined;
  return sentences.map(({ words: [opening, name, closing] }) => {
    if (opening?.form === '(' && closing?.form === ')' && /^\p{Lu}/u.test(name.form)) speaker = name.form;
    return speaker;
  });
}

/** Calling on another person starts another thread. */
function byVocative(marks: readonly Mark[], vocativeIn: (sentence: number) => string | undefined): Mark[][] {
  const threads: Mark[][] = [[]];
  let called: string | undefined;
  for (const [sentence, same] of groupBy(marks, ({ original }) => original.sentence)) {
    const vocative = vocativeIn(sentence);
    if (vocative && called && vocative !== called) threads.push([]);
    called = vocative ?? called;
    threads[threads.length - 1].push(...same);
  }
  return threads;
}

function isDialogue({ sentences }: Document): boolean {
  const questions = sentences.filter(({ words }) => words.some(({ form }) => form.includes('?')));
  return (
    sentences.length >= DIALOGUE.sentences &&
    questions.length >= DIALOGUE.questions * sentences.length &&
    sum(sentences, ({ words }) => words.length) <= DIALOGUE.meanWords * sentences.length
  );
}

/** Who says both "du" and "ihr" turns from one person to several, and the formal words are compared with the first. */
function toOneAudience(marks: readonly Mark[], { table }: ParsedPair): readonly Mark[] {
  const isToSeveral = ({ address, word }: Mark): boolean =>
    address === 'informal' && (table.address.informalPlurals?.test(word.form.toLowerCase()) ?? false);
  const others = marks.filter((mark) => !isToSeveral(mark));
  return others.some(({ address }) => address === 'informal') ? others : marks;
}

function switchesIn({ marks: all, probability, hasUnmarkedTurns }: Thread, pair: ParsedPair): Suspicion[] {
  const marks = firstOfEach(toOneAudience(all, pair));
  const formal = marks.filter(({ address }) => address === 'formal').length;
  if (formal === 0 || formal === marks.length) return [];
  const usual = 2 * formal === marks.length ? marks[0].address : 2 * formal > marks.length ? 'formal' : 'informal';
  const isLong = hasUnmarkedTurns && pair.source.sentences.length >= DIALOGUE.sentences;
  const distance = (a: Mark, b: Mark): number => Math.abs(a.original.sentence - b.original.sentence);
  let last = marks.find(({ address }) => address === usual) ?? marks[0];
  return marks.flatMap((mark, at) => {
    const around = [
      ...marks.slice(Math.max(at - ISOLATED.marks, 0), at),
      ...marks.slice(at + 1, at + 1 + ISOLATED.marks),
    ];
    const opposed = around.filter(
      (other) => other.address !== mark.address && distance(other, mark) <= ISOLATED.sentences,
    );
    if (mark.address === usual) last = mark;
    if (isLong ? opposed.length < 2 * ISOLATED.marks : mark.address === usual) return [];
    const other = (isLong ? opposed[ISOLATED.marks - 1] : opposed[0]) ?? last;
    const mayBePlural = pair.table.address.formalVerb === 'plural' && distance(other, mark) > SAME_AUDIENCE;
    return {
      bead: mark.bead,
      words: [mark.word],
      probability: Math.min(
        probability,
        isLong ? PROBABILITIES.turn : 1,
        mayBePlural && probability < PROBABILITIES.known ? PROBABILITIES.mayBePlural : 1,
      ),
      reason: `${quoted(mark.word)} is ${mark.address}, but the same person is addressed with the ${other.address} ${quoted(other.word)}.`,
      conflicts: [{ side: 'target', words: [other.word] }],
    };
  });
}
