import type { XmlElement } from '../syntax/xml.ts';
import { escapeMarkup } from './markup.ts';
import type { Segment, SegmentText, UnitReader } from './model.ts';
import { childrenNamed, findBelow, readXmlUnits, type XmlUnit } from './xml-units.ts';

type Pair = [source: XmlElement | undefined, target: XmlElement | undefined];

const pairIn = (parent: XmlElement): Pair => [childrenNamed(parent, 'source')[0], childrenNamed(parent, 'target')[0]];

function segmentMarks(parent: XmlElement | undefined): XmlElement[] {
  return parent ? findBelow(parent, ({ attributes }) => attributes.mtype === 'seg') : [];
}

/** XLIFF 1.2 cuts a unit into sentences by marks in `<seg-source>`, which the target repeats under the same `mid`. */
function pairsOfVersionOne(unit: XmlElement): Pair[] {
  const [source, target] = pairIn(unit);
  const sources = segmentMarks(childrenNamed(unit, 'seg-source')[0]);
  const targets = new Map(segmentMarks(target).map((mark) => [mark.attributes.mid, mark]));
  if (sources.length === 0 || (target && targets.size === 0)) return [[source, target]];
  return sources.map((mark) => [mark, targets.get(mark.attributes.mid)]);
}

function isToBeTranslated({ element, ancestors }: XmlUnit): boolean {
  return [...ancestors, element].findLast(({ attributes }) => attributes.translate)?.attributes.translate !== 'no';
}

/** XLIFF 1.2 and 2: each `<file>` is a document. */
export const xliff: UnitReader = {
  escape: escapeMarkup,
  async *units(faults) {
    for await (const unit of readXmlUnits(faults, 'xliff', ['trans-unit', 'unit'])) {
      const { element, ancestors, piecesIn } = unit;
      if (!isToBeTranslated(unit)) continue;
      const { srclang, trglang } = ancestors[0].attributes;
      const file = ancestors.find(({ name }) => name === 'file')?.attributes ?? {};
      const source: SegmentText = { name: 'source', role: 'source', language: file['source-language'] ?? srclang };
      const target: SegmentText = { name: 'target', role: 'translation', language: file['target-language'] ?? trglang };
      const pairs = element.name.endsWith('trans-unit')
        ? pairsOfVersionOne(element)
        : childrenNamed(element, 'segment').map(pairIn);
      const segmentOf = (text: SegmentText, content: XmlElement | undefined): Segment[] =>
        content ? [{ text, pieces: () => piecesIn(content) }] : [];
      for (const [sourceContent, targetContent] of pairs) {
        if (!sourceContent) throw faults.error(element.line, 'the unit has no <source>', 'export the file again');
        const segments = [...segmentOf(source, sourceContent), ...segmentOf(target, targetContent)];
        yield { document: file.original ?? file.id ?? '', segments };
      }
    }
  },
};
