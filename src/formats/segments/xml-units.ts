import { readXmlChunks, startOf } from '../../support/xml-input.ts';
import type { Faults } from '../syntax/faults.ts';
import { type XmlElement, XmlRecords } from '../syntax/xml.ts';
import { type InlineOptions, inlinePieces } from './inline.ts';
import { attributesOf, escapeMarkup, localName } from './markup.ts';
import { type Piece, trimmed } from './pieces.ts';
import { rootTag } from './signs.ts';

type Attributes = XmlElement['attributes'];

export interface XmlUnit {
  element: XmlElement;
  /** The elements around it, the root first. The root's attributes are named in lower case. */
  ancestors: readonly { name: string; attributes: Attributes }[];
  /** The text of an element inside the unit. */
  piecesIn(element: XmlElement, options?: InlineOptions): Piece[];
  /** The change to the file that gives the unit, or an element inside it, these attributes. */
  withAttributes(element: XmlElement, attributes: Record<string, string>): Piece;
}

/** The elements with one of the `names`, from a file of any size, each with its text as the file spells it. */
export async function* readXmlUnits(faults: Faults, root: string, names: readonly string[]): AsyncGenerator<XmlUnit> {
  const { name: rootName = root, tag = '' } = rootTag(await startOf(faults.file)) ?? {};
  const open = [{ name: root, attributes: attributesOf(tag) }];
  const ancestorsOf = new WeakMap<Attributes, XmlUnit['ancestors']>();
  const isRecord = (prefixed: string, above: readonly string[], attributes: Attributes): boolean => {
    const name = localName(prefixed);
    open.length = above.length;
    if (names.includes(name)) ancestorsOf.set(attributes, [...open]);
    else open.push({ name, attributes });
    return names.includes(name);
  };
  const records = new XmlRecords({ root: localName(rootName) === root ? rootName : root, isRecord }, faults);
  let [unread, unreadStart] = ['', 0];
  for await (const chunk of readXmlChunks(faults.file, { verbatim: true })) {
    unread += chunk;
    const [text, start] = [unread, unreadStart];
    const piecesIn: XmlUnit['piecesIn'] = ({ opened, closed }, options) => {
      const content = text.slice(opened - start, closed - start);
      return inlinePieces(trimmed({ text: content.slice(0, content.lastIndexOf('<')), start: opened }), options);
    };
    const withAttributes: XmlUnit['withAttributes'] = ({ opened }, attributes) => {
      const from = text.lastIndexOf('<', opened - start - 1);
      const tag = Object.entries(attributes).reduce(withAttribute, text.slice(from, opened - start));
      return { text: tag, start: start + from, end: opened };
    };
    for (const element of records.write(chunk)) {
      yield { element, ancestors: ancestorsOf.get(element.attributes) ?? [], piecesIn, withAttributes };
      [unread, unreadStart] = [text.slice(element.closed - start), element.closed];
    }
  }
  records.end();
}

function withAttribute(tag: string, [name, value]: [string, string]): string {
  const spelled = `${name}="${escapeMarkup(value)}"`;
  const old = Array.from(tag.matchAll(/([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g)).find((match) => match[1] === name);
  if (!old) return tag.replace(/\/?>$/, (end) => ` ${spelled}${end}`);
  return tag.slice(0, old.index) + spelled + tag.slice(old.index + old[0].length);
}

export function childrenNamed({ children }: XmlElement, name: string): XmlElement[] {
  return children.filter((child) => localName(child.name) === name);
}

/** The outermost elements below `element` that pass the test. */
export function findBelow({ children }: XmlElement, test: (element: XmlElement) => boolean): XmlElement[] {
  return children.flatMap((child) => (test(child) ? [child] : findBelow(child, test)));
}
