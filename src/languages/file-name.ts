import { basename } from 'node:path';
import { languagesWith } from './folders.ts';

/** Codes without a folder that are rarely anything else in a name, unlike `mt`, `pe`, `te` or `ts`. */
const OTHER_CODES =
  'af am az bn cy eo ga gu hy id is ka kk km kn ku ky lb lo lv ml mn mr ms nb ne nn pa si sq sw ta th tl ur uz vi yo';

/** Such a file holds several texts, and its name does not say which is in the language. */
const SEVERAL_TEXTS = /\.(?:[tc]sv|tmx|xli?ff?|sdlxliff|xml|sgml?|jsonl?|treex)(?:\.gz)?$/i;

export interface NamedLanguage {
  code: string;
  /** It stands as an extension or as in a treebank's name, where it is no word of a title. */
  isPlain: boolean;
}

/** The language code in `news.de`, `news.en-de.de`, `book.pt-BR.txt`, `de_gsd-ud-test.conllu` or `book_de.txt`. */
export function languageInName(file: string): NamedLanguage | undefined {
  if (SEVERAL_TEXTS.test(file)) return undefined;
  const known = new Set([
    ...languagesWith('typology'),
    ...languagesWith('words'),
    ...languagesWith('conventions'),
    ...OTHER_CODES.split(' '),
  ]);
  const codeOf = (part: string | undefined): string | undefined => {
    const code = /^([a-z]{2,3})(?:[-_](?:[A-Z]{2}|Han[st]|Latn|Cyrl))?$|^([A-Z]{2})$/
      .exec(part ?? '')
      ?.slice(1)
      .join('');
    const short = code && Intl.getCanonicalLocales(code)[0];
    return short && known.has(short) ? short : undefined;
  };
  const [stem, ...extensions] = basename(file).split('.');
  const part = extensions.findLast(codeOf) ?? /^(\w+?)_\w+-(?:ud|corefud)-/.exec(stem)?.[1];
  const code = codeOf(part);
  // Three letters may well be a word, such as "fin" or "may".
  if (code) return { code, isPlain: part?.length !== 3 };
  const codes = stem.split(/[-_ ]/).flatMap((part) => (part.length === 2 && codeOf(part)) || []);
  return codes.length === 1 ? { code: codes[0], isPlain: false } : undefined;
}
