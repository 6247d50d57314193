import type { XmlElement } from '../syntax/xml.ts';
import { formerStandIn } from './former.ts';
import { lockOf } from './locks.ts';
import { escapeMarkup } from './markup.ts';
import type { Segment, UnitReader } from './model.ts';
import { childrenNamed, readXmlUnits } from './xml-units.ts';

/** TMX has no documents, but tools note them in a property. The last is that of the European Commission's memories. */
const DOCUMENT_PROPERTY = /^(?:x-)?doc(?:ument)?(?:[-_ ]?(?:id|name))?$|^Txt::Doc\. No\.$/i;

/** TMX 1.1 has `lang`. Case does not matter in a language tag. */
const languageOf = ({ attributes }: XmlElement): string =>
  (attributes['xml:lang'] ?? attributes.lang ?? '').toLowerCase();
const primaryOf = (language = ''): string => language.split(/[-_]/)[0];

/** The language itself, else another variant of it. */
function nearest(languages: readonly string[], wanted: string | undefined): string | undefined {
  return languages.find((each) => each === wanted) ?? languages.find((each) => primaryOf(each) === primaryOf(wanted));
}

function propertiesOf(element: XmlElement): [type: string, value: string][] {
  return childrenNamed(element, 'prop').map(({ attributes, text }) => [attributes.type ?? '', text]);
}

/** Translation memories, TMX 1.1 to 1.4: each language is a text. A unit stands alone, unless it names a document. */
export const tmx: UnitReader = {
  escape: escapeMarkup,
  async *units(faults) {
    let header: string | undefined;
    /** The name of the memory's source, whatever variant of its language a unit has. */
    let sourceName: string | undefined;
    for await (const { element, piecesIn } of readXmlUnits(faults, 'tmx', ['header', 'tu'])) {
      const srclang = element.attributes.srclang?.toLowerCase();
      if (element.name.endsWith('header')) {
        header = srclang;
        continue;
      }
      const variants = childrenNamed(element, 'tuv');
      const languages = variants.map(languageOf);
      const ownSource = nearest(languages, srclang ?? header);
      sourceName ??= header === undefined || header === '*all*' ? ownSource : nearest(languages, header);
      const source = nearest(languages, sourceName);
      const properties = propertiesOf(element);
      const segments = variants.map((variant, at): Segment => {
        const [seg] = childrenNamed(variant, 'seg');
        if (!languages[at] || !seg) {
          throw faults.error(variant.line, `the <tuv> has no ${seg ? 'xml:lang' : '<seg>'}`, 'export the memory again');
        }
        const name = languages[at] === source ? (sourceName ?? source) : languages[at];
        const lock =
          languages[at] === ownSource
            ? "the text is its unit's source"
            : lockOf([...properties, ...propertiesOf(variant)]);
        return {
          text: { name, role: name === sourceName ? 'source' : 'other', language: name },
          parts: [{ id: element.attributes.tuid, lock, pieces: () => piecesIn(seg) }],
          former: () => [piecesIn(seg, { standIn: formerStandIn })],
        };
      });
      const document = properties.find(([type]) => DOCUMENT_PROPERTY.test(type))?.[1] ?? '';
      yield { document, startsContext: document === '', segments };
    }
  },
};
