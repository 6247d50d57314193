import { checkSmall } from '../../support/input.ts';
import { readXmlChunks } from '../../support/xml-input.ts';
import type { Faults } from '../syntax/faults.ts';
import { childNamed } from '../syntax/xml.ts';
import { formerReferencePieces } from './former.ts';
import { attributesOf, escapeMarkup, referencePieces } from './markup.ts';
import type { Segment, SegmentText, Unit, UnitReader } from './model.ts';
import { trimmed } from './pieces.ts';
import { UnitTable } from './unit-table.ts';
import { findBelow, readXmlUnits } from './xml-units.ts';

/** Translator "A" wrote `refA`, as WMT names its text files. */
function referenceName(translator = ''): string {
  return /^ref/i.test(translator) ? translator : `ref${translator}`;
}

function textIn(
  element: string,
  { lang, language = lang, translator, system }: Record<string, string | undefined>,
): SegmentText | undefined {
  if (element === 'src') return { name: 'source', role: 'source', language };
  if (element === 'ref') return { name: referenceName(translator), role: 'reference', language };
  return element === 'hyp' ? { name: system ?? 'hyp', role: 'translation', language } : undefined;
}

/** The format since WMT21: each `<doc>` holds a `<src>`, and any number of `<ref>` and `<hyp>`. */
export const wmtXml: UnitReader = {
  escape: escapeMarkup,
  async *units(faults) {
    for await (const { element: doc, piecesIn } of readXmlUnits(faults, 'dataset', ['doc'])) {
      const table = new UnitTable();
      const translator = childNamed(doc, 'src')?.attributes.translator;
      for (const part of doc.children) {
        // Where the <src> is a translation, the <ref> is its original, and goes by the name of that translator.
        const isOriginal = part.name === 'ref' && !part.attributes.translator && translator !== undefined;
        const text = textIn(part.name, isOriginal ? { ...part.attributes, translator } : part.attributes);
        const lock = isOriginal ? "the reference is the document's original" : undefined;
        if (!text) continue;
        for (const [at, seg] of findBelow(part, ({ name }) => name === 'seg').entries()) {
          const id = seg.attributes.id ?? `${at + 1}`;
          const segment: Segment = { text, parts: [{ id, lock, pieces: () => piecesIn(seg) }] };
          if (!table.add(doc.attributes.id ?? `line-${doc.line}`, id, segment))
            throw repeatedId(faults, seg.line, id, text);
        }
      }
      yield* table.units();
    }
  },
};

function repeatedId(faults: Faults, line: number, id: string, { name }: SegmentText): Error {
  return faults.error(
    line,
    `${name} has two segments with the id ${id} in one document`,
    'give each segment its own id',
  );
}

const SGML_TAG = /<(\/?)(srcset|refset|tstset|doc|seg)((?:\s[^<>]*)?)>/gi;

/**
 * The format of NIST's mteval, of WMT until 2020 and of IWSLT. Its files have bare `&` and `<` in their text, so no XML
 * parser reads them.
 */
export const wmtSgml: UnitReader = { escape: escapeMarkup, units: sgmlUnits };

async function* sgmlUnits(faults: Faults): AsyncGenerator<Unit> {
  let content = '';
  for await (const chunk of readXmlChunks(faults.file, { verbatim: true })) {
    content += chunk;
    checkSmall(content.length, faults.file);
  }
  const lineAt = (offset: number): number => content.slice(0, offset).split('\n').length;
  const table = new UnitTable();
  let [setName, setAttributes, docAttributes] = ['', attributesOf(''), attributesOf('')];
  let opened: { id: string; start: number } | undefined;
  let count = 0;
  for (const { 0: tag, 1: slash, 2: spelled, index } of content.matchAll(SGML_TAG)) {
    const name = spelled.toLowerCase();
    if (opened && !(slash && name === 'seg')) break;
    if (name === 'seg' && !slash) opened = { id: attributesOf(tag).id ?? `${++count}`, start: index + tag.length };
    else if (name === 'doc') [docAttributes, count] = [attributesOf(tag), 0];
    else if (name !== 'seg') [setName, setAttributes] = [slash ? '' : name, attributesOf(tag)];
    if (opened && (slash || tag.endsWith('/>'))) {
      const raw = trimmed({ text: content.slice(opened.start, index), start: opened.start });
      const text = sgmlText(setName, { ...setAttributes, ...docAttributes });
      const segment = {
        text,
        parts: [{ id: opened.id, pieces: () => referencePieces(raw) }],
        former: () => [formerReferencePieces(raw)],
      };
      if (!table.add(docAttributes.docid ?? '', opened.id, segment))
        throw repeatedId(faults, lineAt(index), opened.id, text);
      opened = undefined;
    }
  }
  if (opened)
    throw faults.error(
      lineAt(opened.start),
      'the <seg> is not closed',
      'add </seg>, or copy the file again if it is cut short',
    );
  if (setName) throw faults.truncated(lineAt(content.length), `the file ends before </${setName}>`);
  yield* table.units();
}

function sgmlText(set: string, { srclang, trglang, sysid, refid }: Record<string, string | undefined>): SegmentText {
  const stated = (language?: string): string | undefined => (language === 'any' ? undefined : language);
  if (set === 'srcset') return { name: 'source', role: 'source', language: stated(srclang) };
  const language = stated(trglang);
  if (set === 'refset') return { name: referenceName(refid ?? sysid), role: 'reference', language };
  return { name: sysid ?? 'hyp', role: 'translation', language };
}
