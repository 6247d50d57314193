import { groupBy, maxBy } from '../../support/collections.ts';
import {
  type Correction,
  type DocumentCorrections,
  essentialIds,
  NEW_ENTITY,
  type Placing,
  type Span,
  spanKey,
} from './format.ts';
import { Renumbering, type Splitting } from './splitting.ts';

// Corrections outlive the run that they were made on. The report's page fits them in the same way as a run does.

/** A document as a run gave it, before any correction. */
export interface Outline {
  checksum: string;
  earlier: Splitting[];
  /** The mentions that an earlier release spelled otherwise: that spelling without spaces, and today's. */
  respelled: [string, string][];
  /** `zeros` has, by the id of each empty node, that of the word whose subject it is, if any. */
  sentences: { words: number; zeros?: Record<string, string> }[];
  /** The first mention of each entity, by its name. */
  entities: Record<string, string>;
  /** Of all texts. The target's have a span. */
  mentions: { entity: string; text: string; span?: Span }[];
}

export interface Fitting {
  /** In this run's numbers and names, each with the correction as it was given. */
  fitted: Map<Correction, Correction>;
  /** Those that were made for other text. */
  foreign: DocumentCorrections[];
  doubts: { correction: Correction; message: string }[];
}

/** Finds the words and the entities of one document's corrections, which another run may have numbered otherwise. */
export function fitToRun(entries: readonly DocumentCorrections[], outline: Outline): Fitting {
  const fitting: Fitting = { fitted: new Map(), foreign: [], doubts: [] };
  const { checksum, earlier, sentences } = outline;
  const sizes = sentences.map(({ words }) => words);
  const renumberings = new Map(
    earlier
      .filter((one) => entries.some((entry) => entry.checksum === one.checksum))
      .map((one) => [one.checksum, new Renumbering(one, sizes)]),
  );
  for (const entry of entries) {
    const renumbering = renumberings.get(entry.checksum);
    if (!renumbering && entry.checksum !== checksum) {
      fitting.foreign.push(entry);
      continue;
    }
    const names = new Map<string, string>();
    for (const given of entry.corrections) {
      const doubt = (message: string): unknown => fitting.doubts.push({ correction: given, message });
      const move = <T extends Span>(span: T | undefined): T | undefined =>
        span && renumbering ? renumbering.of(span, doubt) : span;
      const [remove, speech, placing] = [move(given.remove), move(given.speech), move(given.add)];
      const add = placing && withZeroFound(placing, outline);
      const rename = (name: string): string => {
        if (!names.has(name)) names.set(name, entityFor(name, entry.entities?.[name], add?.sentence, outline, doubt));
        return names.get(name) as string;
      };
      const entity = add && rename(add.entity);
      const fitted: Correction = {
        ...given,
        remove,
        add: add && { ...add, entity: entity as string },
        origin: add && entity === add.entity ? given.origin : undefined,
        entity: given.entity && rename(given.entity),
        parts: given.parts?.map(rename),
        speech,
      };
      fitting.fitted.set(fitted, given);
    }
  }
  findReplaced([...fitting.fitted.keys()], outline);
  return fitting;
}

/** The id that a lone empty node has in this run, which may put a verb's zero elsewhere. */
function zeroFor({ sentence, nodes, zero }: Span & { zero?: boolean }, outline: Outline): Record<string, string> {
  const zeros = outline.sentences[sentence - 1]?.zeros ?? {};
  const isGone = /^\d+\.\d+$/.test(nodes) && !(nodes in zeros);
  const verb = zero ? nodes : isGone && `${Number.parseInt(nodes, 10) + 1}`;
  return verb ? { verb, node: Object.keys(zeros).find((id) => zeros[id] === verb) ?? '' } : {};
}

function withZeroFound(add: Placing, outline: Outline): Placing {
  const { verb, node } = zeroFor(add, outline);
  return verb ? { ...add, nodes: node || verb, zero: node ? undefined : true } : add;
}

/** Has each correction remove the mention that this run has in the place of the one that it was made on. */
function findReplaced(corrections: Correction[], outline: Outline): void {
  const claimed = new Set(corrections.map(({ remove }) => spanKey(remove)));
  const bySentence = groupBy(outline.mentions, ({ span }) => span?.sentence);
  for (const correction of corrections) {
    const { remove, add } = correction;
    const here = bySentence.get((remove ?? add)?.sentence ?? 0) ?? [];
    if (remove && here.some(({ span }) => spanKey(span) === spanKey(remove))) continue;
    const free = here.filter(({ span }) => !claimed.has(spanKey(span)));
    const ids = remove ? essentialIds(remove) : [];
    const { node } = remove ? zeroFor(remove, outline) : {};
    const successor =
      free.find(({ span }) => (!add?.zero && spanKey(span) === spanKey(add)) || span?.nodes === node) ??
      free.find(({ span, entity }) => entity === add?.entity && span?.nodes.split(' ').some((id) => ids.includes(id)));
    if (!successor) continue;
    correction.remove = successor.span;
    claimed.add(spanKey(successor.span));
  }
}

/** Another resolver gives other ids, so an entity is known by the words of its first mention. */
function entityFor(
  name: string,
  label: string | undefined,
  sentence: number | undefined,
  { entities, mentions, respelled }: Outline,
  doubt: (message: string) => void,
): string {
  if (label === undefined || entities[name] === label) return name;
  const pool = mentions.filter(({ span }) => Boolean(span) === name.startsWith('target:'));
  const letters = label.replaceAll(' ', '');
  const spellings = respelled.flatMap(([former, text]) => (former === letters ? text : []));
  const exact = pool.filter(({ text }) => text.replaceAll(' ', '') === letters || spellings.includes(text));
  const candidates = new Set(
    (exact.length > 0 ? exact : pool.filter(({ text }) => isResized(text, label))).map(({ entity }) => entity),
  );
  const nearest = maxBy(
    mentions.filter(({ entity }) => candidates.has(entity)),
    ({ span }) => -Math.abs((span?.sentence ?? Infinity) - (sentence ?? 0)),
  )?.entity;
  const lost = `no entity has "${label}" any more, so ${name} becomes a new one`;
  const guess = `${name} began with "${label}", and is taken to be the entity of "${entities[nearest ?? '']}"`;
  if (exact.length === 0 || candidates.size > 1) doubt(`${nearest ? guess : lost}; check its corrections`);
  return nearest ?? NEW_ENTITY + name;
}

/** One word alone must end the other phrase: "Anna" is not "Anna 's brother". */
function isResized(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.includes(' ') ? ` ${long} `.includes(` ${short} `) : long.endsWith(` ${short}`);
}
