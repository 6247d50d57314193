import { createHash } from 'node:crypto';
import { editsOf, placeOf } from '../corpus/edits.ts';
import { type DocumentPair, wordsIn } from '../document/alignment.ts';
import type { Document, Node } from '../document/model.ts';
import { unitAt } from '../document/units.ts';
import { GivenText } from '../text/given-text.ts';
import { type Edit, type Finding, type Place, rounded } from './finding.ts';
import type { CheckedSuspicion } from './run.ts';

/** The lines or segments of a text as they were given, by their numbers. */
export type Lines = ReadonlyMap<number, string>;

const FINGERPRINT_LENGTH = 12;

/** Gives what was found in a pair of documents its places in the lines that they were read from. */
export function findingsOf(
  suspicions: readonly CheckedSuspicion[],
  pair: DocumentPair,
  lines: { source: Lines; target: Lines },
): Finding[] {
  const sides = { source: new Places(pair.source, lines.source), target: new Places(pair.target, lines.target) };
  const findings = suspicions.map(({ check, bead, words = [], after, probability, reason, conflicts, forms, safe }) => {
    const { sentences } = pair.target;
    const sentence = sentences[(words[0] ?? after)?.sentence ?? bead.target.start] ?? sentences.at(-1);
    const line = sentence?.line ?? 1;
    const empty = after ? sides.target.after(after) : { line, start: 0, end: 0, text: '' };
    const place = words.length > 0 ? sides.target.of(words) : empty;
    const original = conflicts.findLast(({ side }) => side === 'source')?.words[0];
    const [first] = original ? [original] : wordsIn(pair.source, bead.source);
    const blamed = words[0] ?? after;
    const unit =
      (sentence?.words.length ? unitAt(sentence, blamed ? placeOf(pair.target, blamed).start : 0) : undefined) ??
      (first && unitAt(pair.source.sentences[first.sentence], placeOf(pair.source, first).start));
    const edits = sides.target.edits(forms ?? new Map());
    // Lines move when a text grows, so a finding is known again by what was translated there.
    const translated =
      pair.source.sentences[Math.min(Math.max(first?.sentence ?? 0, bead.source.start), bead.source.end - 1)];
    const key = [check, place.text.normalize(), translated?.words.map(({ form }) => form)];
    return {
      check,
      ...place,
      ...(unit?.id !== undefined && { id: unit.id }),
      probability: rounded(probability),
      reason,
      conflicts: conflicts.flatMap(({ side, words }) => (words.length > 0 ? { side, ...sides[side].of(words) } : [])),
      edits,
      safe: edits.length > 0 && (safe ?? false),
      fingerprint: createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, FINGERPRINT_LENGTH),
    };
  });
  return findings.sort((a, b) => a.line - b.line || a.start - b.start);
}

class Places {
  private readonly given = new Map<number, GivenText>();

  constructor(
    private readonly document: Document,
    private readonly lines: Lines,
  ) {}

  /** From the first word to the last, or to the end of the first one's line. A token such as "verlo" stays whole. */
  of(words: readonly Node[]): Place {
    const { line, start } = placeOf(this.document, this.tokenOf(words[0])[0]);
    const last = words.findLast((word) => placeOf(this.document, word).line === line) ?? words[0];
    return this.place(line, start, placeOf(this.document, this.tokenOf(last).at(-1) as Node).end);
  }

  after(word: Node): Place {
    const { line, end } = this.of([word]);
    return { line, start: end, end, text: '' };
  }

  /** None at all if one of the words is not written as such, as one that is wrapped in its middle is not. */
  edits(forms: ReadonlyMap<Node, string>): Edit[] {
    const edits = editsOf(this.document, forms).map(({ line, start, text, to }) => ({
      edit: { ...this.place(line, start, start + text.length), to },
      text,
    }));
    const areWritten = edits.every(({ edit, text }) => edit.text.normalize() === text);
    return areWritten ? edits.map(({ edit }) => edit).sort((a, b) => a.line - b.line || a.start - b.start) : [];
  }

  private tokenOf(word: Node): readonly Node[] {
    const { words, multiwordTokens } = this.document.sentences[word.sentence];
    const token = multiwordTokens.find(({ first, last }) => first <= word.ord && word.ord <= last);
    return token ? words.slice(token.first - 1, token.last) : [word];
  }

  /** Words are read with composed accents, which the line as given may not have. */
  private place(line: number, from: number, to: number): Place {
    const given = this.given.get(line) ?? new GivenText(this.lines.get(line) ?? '');
    this.given.set(line, given);
    const [start, end] = [from, to].map((offset) => Math.min(given.offsetOf(offset), given.text.length));
    return { line, start, end, text: given.text.slice(start, end) };
  }
}
