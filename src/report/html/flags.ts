import type { Finding, Place } from '../../checks/finding.ts';
import type { Lines } from '../../checks/places.ts';
import { codePointsBefore, type Decision } from '../../pronouns/manual/decisions.ts';
import type { Excerpt, MarkRole } from '../../pronouns/results/excerpts.ts';
import type { PronounItem, Rival } from '../../pronouns/results/items.ts';
import { groupBy, increment } from '../../support/collections.ts';
import { earlierExcerpts } from './earlier-excerpts.ts';
import type { Keyed } from './keyed.ts';
import { keyOf } from './page.ts';

/** A finding or a doubtful pronoun, to accept or reject. */
export interface Flag extends Keyed {
  /** What the export says of it. */
  about: Omit<Decision, 'decision'>;
  /** The file's own id of its unit or cue. */
  unit?: string;
  probability: number;
  reason: string;
  context: { source: Excerpt[]; target: Excerpt[] };
  rivals?: Rival[];
  /** Why there is no repair, or why it is not made unasked. */
  obstacle?: string;
  /** Only an earlier page raised it, so it is listed only once it has a decision. */
  isEarlier?: boolean;
}

/** How many characters are shown on either side of a mark. */
const REACH = 400;

/** `check` and `pronouns evaluate` give one pronoun the same key. */
function flagKey({ check, line, words }: Flag['about'], start: number | string, lines: Lines): string {
  return keyOf([check, line, start, lines.get(line), words.map((word) => [word.line, word.start, word.from, word.to])]);
}

/** Two English pronouns may share a word. Each still takes its own decision. `seen` counts the keys so far. */
export function withUniqueKeys(flags: readonly Flag[], seen: Map<string, number> = new Map()): Flag[] {
  return flags.map((flag) => {
    increment(seen, flag.key);
    return { ...flag, key: flag.key + '+'.repeat((seen.get(flag.key) ?? 1) - 1) };
  });
}

/** What page storage 2 has for an item, if its excerpt and repair were the same then. `name` is the system's. */
export function likelyFormerKeys(item: PronounItem, name: string, lines: Lines, language: string): string[] {
  const { id, context, suggestion } = item;
  return [context.target, earlierExcerpts(context.target, lines, language)].map((shown) =>
    keyOf([name, id, [shown.map(({ text }) => text), suggestion?.words.map(({ from, to }) => [from, to])]]),
  );
}

export function flagOfItem(item: PronounItem, lines: Lines, formerKeys: string[]): Flag {
  const { id, document, line, pronoun, antecedent, antecedentTranslation, annotation, context } = item;
  const words = item.suggestion?.words ?? [];
  const texts = { pronoun, antecedent, antecedentTranslation, annotation, translation: item.verb ?? item.translation };
  const about = { id, check: 'pronoun', document, line, ...texts, words };
  const { errorProbability: probability, reason, rivals, obstacle } = item;
  const key = flagKey(about, item.span?.start ?? id, lines);
  return { key, formerKeys, about, probability, reason, context, rivals, obstacle };
}

export function flagOfFinding(finding: Finding, source: Lines, target: Lines): Flag {
  const { check, line, start, text, id: unit, probability, reason, conflicts, edits, safe } = finding;
  const words = edits.map((edit) => ({
    from: edit.text,
    to: edit.to,
    line: edit.line,
    start: codePointsBefore(edit, target),
  }));
  const about = { id: `${line}:${start}`, check, line, translation: text, words };
  const marked = (side: string): Marked[] =>
    conflicts.filter((one) => one.side === side).map((one) => ({ ...one, role: 'antecedent' }));
  const own: Marked = { ...finding, role: text === '' ? 'gap' : 'pronoun' };
  // Where the source shows no conflict, its line of the same number is the likeliest to matter.
  const inSource = marked('source');
  const unmarked = inSource.some((one) => one.line === line) ? [] : [line];
  return {
    key: flagKey(about, text === '' ? reason : codePointsBefore(finding, target), target),
    formerKeys: [],
    ...{ about, unit, probability, reason },
    context: {
      source: excerptsOf(source, inSource, unmarked),
      target: excerptsOf(target, [own, ...marked('target')], []),
    },
    obstacle: safe || edits.length === 0 ? undefined : 'it is not sure enough',
  };
}

type Marked = Place & { role: MarkRole };

function excerptsOf(lines: Lines, marked: readonly Marked[], also: readonly number[]): Excerpt[] {
  const byLine = groupBy(marked, ({ line }) => line);
  const numbers = [...new Set([...byLine.keys(), ...also])].filter((line) => lines.has(line)).sort((a, b) => a - b);
  return numbers.map((line) => {
    const whole = lines.get(line) ?? '';
    const marks = (byLine.get(line) ?? []).toSorted((a, b) => a.start - b.start);
    const from = whole.lastIndexOf(' ', (marks[0]?.start ?? 0) - REACH) + 1;
    const to = whole.indexOf(' ', Math.max(REACH, ...marks.map(({ end }) => end)) + REACH);
    const [opening, shift] = from > 0 ? ['… ', 2 - from] : ['', 0];
    return {
      line,
      text: opening + (to < 0 ? whole.slice(from) : `${whole.slice(from, to)} …`),
      marks: marks.map(({ role, start, end }) => ({ role, start: start + shift, end: end + shift })),
    };
  });
}
