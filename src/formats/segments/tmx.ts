import type { XmlElement } from '../syntax/xml.ts';
import { likelySource } from './fields.ts';
import { escapeMarkup } from './markup.ts';
import type { Segment, UnitReader } from './model.ts';
import { childrenNamed, readXmlUnits } from './xml-units.ts';

/** TMX has no documents, but tools note them in a property. The last is that of the European Commission's memories. */
const DOCUMENT_PROPERTY = /^(?:x-)?doc(?:ument)?(?:[-_ ]?(?:id|name))?$|^Txt::Doc\. No\.$/i;

/** TMX 1.1 has `lang`. Case does not matter in a language tag. */
const languageOf = ({ attributes }: XmlElement): string =>
  (attributes['xml:lang'] ?? attributes.lang ?? '').toLowerCase();
const primaryOf = (language = ''): string => language.toLowerCase().split(/[-_]/)[0];

/** Translation memories, TMX 1.1 to 1.4: each language is a text. */
export const tmx: UnitReader = {
  escape: escapeMarkup,
  async *units(faults) {
    let stated: string | undefined;
    let source: string | undefined;
    for await (const { element, piecesIn } of readXmlUnits(faults, 'tmx', ['header', 'tu'])) {
      if (element.name.endsWith('header')) {
        stated = element.attributes.srclang?.toLowerCase().replace('*all*', '');
        continue;
      }
      const variants = childrenNamed(element, 'tuv');
      const languages = variants.map(languageOf);
      stated ||= element.attributes.srclang?.toLowerCase().replace('*all*', '') || likelySource(languages);
      source ??=
        languages.find((language) => language === stated) ??
        languages.find((language) => primaryOf(language) === primaryOf(stated));
      const segments = variants.map((variant, at): Segment => {
        const language = languages[at];
        const [seg] = childrenNamed(variant, 'seg');
        if (!language || !seg) {
          throw faults.error(variant.line, `the <tuv> has no ${seg ? 'xml:lang' : '<seg>'}`, 'export the memory again');
        }
        const role = language === source ? 'source' : 'translation';
        return { text: { name: language, role, language }, pieces: () => piecesIn(seg) };
      });
      const property = childrenNamed(element, 'prop').find(({ attributes }) =>
        DOCUMENT_PROPERTY.test(attributes.type ?? ''),
      );
      yield { document: property?.text ?? '', segments };
    }
  },
};
