import type { Faults } from '../syntax/faults.ts';
import type { XmlElement } from '../syntax/xml.ts';
import { formerStandIn } from './former.ts';
import { lockOf } from './locks.ts';
import { escapeMarkup, localName } from './markup.ts';
import type { Part, SegmentText, UnitReader } from './model.ts';
import { type Piece, textOf } from './pieces.ts';
import { childrenNamed, findBelow, readXmlUnits, type XmlUnit } from './xml-units.ts';

/** A sentence of a unit, and its translation. */
interface Pair {
  id: string | undefined;
  source: XmlElement | undefined;
  target: XmlElement | undefined;
  /** The element whose `state` is the translation's, if there is a translation. */
  stated: XmlElement | undefined;
  /** Where Trados keeps its own state of the sentence. */
  definition?: XmlElement;
}

const child = (parent: XmlElement, name: string): XmlElement | undefined => childrenNamed(parent, name)[0];

function segmentMarks(parent: XmlElement | undefined): XmlElement[] {
  return parent ? findBelow(parent, ({ attributes }) => attributes.mtype === 'seg') : [];
}

function idOf(unit: XmlElement, inner: string | undefined, count: number): string | undefined {
  return count > 1 ? [unit.attributes.id, inner].filter(Boolean).join('/') : unit.attributes.id;
}

/** XLIFF 1.2 cuts a unit into sentences by marks in `<seg-source>`, which the target repeats under the same `mid`. */
function pairsOfVersionOne(unit: XmlElement): Pair[] {
  const [source, target] = [child(unit, 'source'), child(unit, 'target')];
  const sources = segmentMarks(child(unit, 'seg-source'));
  const targets = new Map(segmentMarks(target).map((mark) => [mark.attributes.mid, mark]));
  const definitions = childrenNamed(unit, 'seg-defs').flatMap(({ children }) => children);
  if (sources.length === 0 || (target && targets.size === 0))
    return [{ id: unit.attributes.id, source, target, stated: target, definition: definitions[0] }];
  return sources.map((mark) => {
    const { mid } = mark.attributes;
    const definition = definitions.find(({ attributes }) => attributes.id === mid?.replaceAll('_x0020_', ' '));
    return { id: idOf(unit, mid, sources.length), source: mark, target: targets.get(mid), stated: target, definition };
  });
}

/** The pairs, and the same in the order of the translation. `order` counts `<ignorable>` too. */
function pairsOfVersionTwo(unit: XmlElement): [Pair[], Pair[]] {
  const { length } = childrenNamed(unit, 'segment');
  const pairs = unit.children
    .filter(({ name }) => ['segment', 'ignorable'].includes(localName(name)))
    .map((stated, at) => ({ stated, target: child(stated, 'target'), place: at + 1 }))
    .filter(({ stated }) => localName(stated.name) === 'segment')
    .map(({ stated, target, place }, at) => ({
      id: idOf(unit, stated.attributes.id ?? `${at + 1}`, length),
      source: child(stated, 'source'),
      target,
      stated,
      order: Number(target?.attributes.order) || place,
    }));
  return [pairs, pairs.toSorted((a, b) => a.order - b.order)];
}

/** The texts of one unit. */
class UnitParts {
  readonly isVersionOne: boolean;
  readonly isToBeTranslated: boolean;
  private readonly codes: Map<string | undefined, string>;

  constructor(
    private readonly unit: XmlUnit,
    private readonly faults: Faults,
  ) {
    const { element, ancestors } = unit;
    this.isVersionOne = localName(element.name) === 'trans-unit';
    const ruling = [...ancestors, element].findLast(({ attributes }) => attributes.translate);
    this.isToBeTranslated = ruling?.attributes.translate !== 'no';
    const data = child(element, 'originalData')?.children ?? [];
    this.codes = new Map(data.map(({ attributes, text }) => [attributes.id, text || ' ']));
  }

  source({ id, source }: Pair): Part {
    if (!source) throw this.faults.error(this.unit.element.line, 'the unit has no <source>', 'export the file again');
    return { id, pieces: () => this.unit.piecesIn(source, { codes: this.codes }) };
  }

  target(pair: Pair): Part {
    const { id, target, stated, definition } = pair;
    const states = [this.unit.element, stated, definition].flatMap((each) => Object.entries(each?.attributes ?? {}));
    return {
      id,
      lock: this.isToBeTranslated ? lockOf(states) : 'the unit is locked by translate="no"',
      pieces: () => (target && this.isTranslated(pair) ? this.unit.piecesIn(target, { codes: this.codes }) : []),
      reopening: () => this.reopened(pair).map(([element, values]) => this.unit.withAttributes(element, values)),
    };
  }

  /** Release 0.2.0 heeded neither states nor `order`, and passed over every unit with `translate="no"`. */
  former(contents: readonly (XmlElement | undefined)[]): Piece[][] {
    if (!this.isToBeTranslated) return [];
    return contents.map((content) => (content ? this.unit.piecesIn(content, { standIn: formerStandIn }) : []));
  }

  /** Tools fill an untranslated target with a copy of the source. */
  isTranslated(pair: Pair): boolean {
    const state = pair.stated?.attributes.state;
    if (!pair.target || state === 'needs-translation') return false;
    if (this.isToBeTranslated && state !== 'new' && state !== 'initial') return true;
    const text = textOf(this.unit.piecesIn(pair.target, { codes: this.codes }));
    return text !== '' && text !== textOf(this.source(pair).pieces());
  }

  /** XLIFF 2 has no state that asks for a review: `translated` is the one before it. */
  private reopened({ stated, definition }: Pair): [XmlElement, Record<string, string>][] {
    const { element } = this.unit;
    const state = this.isVersionOne ? NEEDS_REVIEW.one : NEEDS_REVIEW.two;
    const changes: [XmlElement, Record<string, string>][] = stated ? [[stated, state]] : [];
    for (const holder of definition ? [element, definition] : [element]) {
      const own = Object.entries(NEEDS_REVIEW.tools).filter(([name]) => name in holder.attributes);
      if (own.length > 0) changes.push([holder, Object.fromEntries(own)]);
    }
    return changes;
  }
}

const NEEDS_REVIEW: Record<'one' | 'two' | 'tools', Record<string, string>> = {
  one: { state: 'needs-review-translation' },
  two: { state: 'translated', subState: 'antecede:needs-review' },
  /** Trados, memoQ and Phrase read their own. */
  tools: { conf: 'Draft', 'mq:status': 'PartiallyEdited', 'm:confirmed': '0' },
};

/** XLIFF 1.2 and 2: each `<file>` is a document, and a `<group>` a context of its own. */
export const xliff: UnitReader = {
  escape: escapeMarkup,
  async *units(faults) {
    let context: object | undefined;
    for await (const unit of readXmlUnits(faults, 'xliff', ['trans-unit', 'unit'])) {
      const { element, ancestors } = unit;
      const { srclang, trglang } = ancestors[0].attributes;
      const file = ancestors.find(({ name }) => name === 'file')?.attributes ?? {};
      const source: SegmentText = { name: 'source', role: 'source', language: file['source-language'] ?? srclang };
      const target: SegmentText = { name: 'target', role: 'translation', language: file['target-language'] ?? trglang };
      const parts = new UnitParts(unit, faults);
      const [pairs, ordered = pairs] = parts.isVersionOne ? [pairsOfVersionOne(element)] : pairsOfVersionTwo(element);
      if (!parts.isToBeTranslated && !pairs.some((pair) => parts.isTranslated(pair))) continue;
      // Sentences in another order pair up only as a whole.
      const isReordered = ordered.some((pair, at) => pair !== pairs[at]);
      for (const [sources, targets] of isReordered ? [[pairs, ordered]] : pairs.map((pair) => [[pair], [pair]])) {
        const former = (side: 'source' | 'target') => (): Piece[][] => parts.former(sources.map((pair) => pair[side]));
        const segments = [{ text: source, parts: sources.map((pair) => parts.source(pair)), former: former('source') }];
        if (targets.some((pair) => pair.target))
          segments.push({ text: target, parts: targets.map((pair) => parts.target(pair)), former: former('target') });
        yield { document: file.original ?? file.id ?? '', startsContext: context !== ancestors.at(-1), segments };
        context = ancestors.at(-1);
      }
    }
  },
};
