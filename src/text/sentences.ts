import { conventionsOf } from '../languages/text-conventions.ts';
import { endsSentence, type Stop } from './stops.ts';
import type { Token } from './tokenize.ts';
import { splitTokens, type Tokenizing } from './tokens.ts';

const TERMINAL = /(?:[.!?…]|\p{Sentence_Terminal})$/u;
const MARKS = /^(?:[.!?…]+|\p{Sentence_Terminal})$/u;
const QUOTE = /^(?:[\p{Pf}\p{Pi}"'„‚「」『』]|''|``|&quot;)$/u;
const BRACKET = /^[([（]$/;
const EMOJI = /^\p{ExtPict}/u;
const RAISED_NUMBER = /^[⁰¹²³⁴-⁹]+$/;
/** A note's mark in brackets, such as "[citation needed]", has at most so many tokens. */
const LONGEST_NOTE = 6;
/** Longer brackets may hold sentences of their own, or have lost their partner. */
const LONGEST_ASIDE = 20;

/** A line of running text cut into sentences. Each keeps the spaces after it, so together they are the line. */
export function splitSentences(line: string, tokenizing: Tokenizing): string[] {
  const tokens = splitTokens(line, tokenizing);
  const cuts = [0, ...sentenceStarts(tokens, tokenizing).map((at) => tokens[at].start)];
  return cuts.map((start, at) => line.slice(start, cuts[at + 1]));
}

/** The tokens, after the first, with which a sentence starts. */
export function sentenceStarts(tokens: readonly Token[], { language, tokenized }: Tokenizing): number[] {
  if (!tokens.some(({ form }, at) => at < tokens.length - 1 && TERMINAL.test(form.slice(-2)))) return [];
  const partners = partnersOf(tokens, language, Boolean(tokenized));
  const starts: number[] = [];
  let first = 0;
  /** The last token of an aside in brackets that began in mid-sentence. */
  let asideEnd = -1;
  for (let at = 0; at < tokens.length - 1; at++) {
    const { form } = tokens[at];
    const partner = partners.get(at) ?? at;
    const opensAside = at > first && BRACKET.test(form) && (tokens[at].spaceAfter === '' || tokenized);
    if (opensAside && partner - at < LONGEST_ASIDE) asideEnd = Math.max(asideEnd, partner);
    if (!TERMINAL.test(form.slice(-2))) continue;
    const next = afterTrail(tokens, at, partners);
    const opening = partners.get(at + 1);
    const quotation = opening !== undefined && opening < at && QUOTE.test(tokens[opening].form) ? opening : undefined;
    const stop: Stop = { tokens, first, at, next, quotation, endsAside: at < asideEnd, language };
    if (next < tokens.length && next > asideEnd && endsSentence(stop)) {
      starts.push(next);
      first = next;
    }
    at = next - 1;
  }
  return starts;
}

/** The first token after the marks, closing quotation marks, brackets and notes that trail a stop. */
function afterTrail(tokens: readonly Token[], stop: number, partners: ReadonlyMap<number, number>): number {
  let next = stop + 1;
  for (; next < tokens.length; next++) {
    const { form, spaceAfter } = tokens[next];
    const partner = partners.get(next);
    const isAttached = tokens[next - 1].spaceAfter === '';
    const isNote = form === '[' && partner !== undefined && partner - next <= LONGEST_NOTE;
    if (isNote && (isAttached || /^\d+$/.test(tokens[next + 1].form))) next = partner;
    else if (MARKS.test(form) || EMOJI.test(form) || RAISED_NUMBER.test(form) || /^\p{Pe}$/u.test(form)) continue;
    else if (QUOTE.test(form) && (partner === undefined ? isAttached || /^(?:»|”|'')$/.test(form) : partner < next))
      continue;
    else if (isAttached && /^[*_]$/.test(form)) continue;
    else if (!(isAttached && spaceAfter !== '' && isNoteNumber(form, tokens[next - 2]?.form ?? ''))) break;
  }
  return next;
}

/** As in "Marsh.2 It", but not in "p.2 It". */
function isNoteNumber(form: string, beforeStop: string): boolean {
  return /^\d{1,3}(?:[,-]\d{1,3})*$/.test(form) && /\p{Ll}{4}$|^[.!?"”)]$/u.test(beforeStop);
}

/** For each bracket and quotation mark, the place of the one that it closes or that closes it. */
function partnersOf(tokens: readonly Token[], language: string | undefined, tokenized: boolean): Map<number, number> {
  const { quotes } = conventionsOf(language);
  const partners = new Map<number, number>();
  const [brackets, quotations]: number[][] = [[], []];
  const close = (open: number[], at: number): void => {
    const opening = open.pop();
    if (opening !== undefined) partners.set(at, opening).set(opening, at);
  };
  for (const [at, { form, spaceAfter }] of tokens.entries()) {
    if (QUOTE.test(form)) {
      const before = tokens[at - 1];
      const [leansLeft, leansRight] = [before?.spaceAfter === '', spaceAfter === '' && at < tokens.length - 1];
      const isOpening = /[„‚「『`]/.test(form) || quotes.some((pair) => pair[0] === form);
      const isClosing = /[」』]|''/.test(form) || quotes.some((pair) => pair[1] === form);
      // Spacing shows which way a mark faces; where it does not, its shape does, and else marks alternate.
      const shows = !tokenized && leansLeft !== leansRight && form !== "''";
      const opens = shows ? leansRight : isOpening || (!isClosing && quotations.length === 0);
      if (opens) quotations.push(at);
      else close(quotations, at);
    } else if (/^\p{Ps}$/u.test(form)) brackets.push(at);
    else if (/^\p{Pe}$/u.test(form)) close(brackets, at);
  }
  // One that is never closed still opens.
  for (const at of quotations) partners.set(at, tokens.length);
  return partners;
}
