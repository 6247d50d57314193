import { seededRandom } from '../../src/support/random.ts';

/** A pattern for whole words in lower case, and the forms of other genders that may replace a match. */
type Swap = readonly [pattern: string, ...replacements: string[]];

const pairs = (list: string): Swap[] => list.split(', ').map((entry) => entry.split(' ') as unknown as Swap);

/** These lists are apart from the product's grammars, so that a pronoun which those miss counts as missed. */
const SWAPS: Record<string, readonly Swap[]> = {
  cs: [
    ...pairs('on ona, ona on, ho ji, ji ho, mu jí, něj ni, něm ní, ním ní, jeho její, její jeho'),
    // A verb in the past that opens its clause mostly has a dropped subject.
    [String.raw`(?<=^|[.,] |že |když |ale )(\p{L}+[aeěiy]l)(?! js)`, '$1a'],
    [String.raw`(?<=^|[.,] |že |když |ale )(\p{L}+[aeěiy]l)a(?! js)`, '$1'],
  ],
  de: [...pairs('er sie es, ihn sie es, ihm ihr, es er sie'), ['sein(e[mnr]?)', 'ihr$1']],
  es: [
    ...pairs('él ella, ella él, ellos ellas, ellas ellos'),
    [String.raw`(\p{L}+(?:[aeií]r|ndo)(?:se|me)?l)o(s?)`, '$1a$2'],
    [String.raw`(\p{L}+(?:[aeií]r|ndo)(?:se|me)?l)a(s?)`, '$1o$2'],
    // Elsewhere these are mostly articles.
    ['(?<=(?:^| )(?:no|se|me|te|nos|yo) )lo(s?)(?! que)', 'la$1'],
    ['(?<=(?:^| )(?:no|se|me|te|nos|yo) )la(s?)', 'lo$1'],
  ],
  pt: pairs('ele ela, ela ele, eles elas, elas eles, dele dela, dela dele, deles delas, delas deles'),
  ru: pairs(
    'он она, она он, оно он она, его её, её его, ее его, ему ей, ей ему, него неё, неё него, нее него, нему ней, нём ней, нем ней',
  ),
};

const ENGLISH_PRONOUN = /\b(?:s?he|it|they|hi[ms]|her|its|them|their)\b/i;

/** Changes the gender of one pronoun, drawn at random, in each line whose source has a third-person pronoun. */
export function withSwappedPronouns(
  source: readonly string[],
  translation: readonly string[],
  language: string,
): string[] {
  const random = seededRandom(1);
  const swaps = SWAPS[language].map(([pattern, ...replacements]) => ({
    pattern: new RegExp(String.raw`(?<![\p{L}\-])${pattern}(?![\p{L}\-])`, 'giu'),
    replacements,
  }));
  return translation.map((line, at) => {
    const matches = swaps.flatMap(({ pattern, replacements }) =>
      [...line.matchAll(pattern)].map((match) => ({ match, replacements })),
    );
    if (matches.length === 0 || !ENGLISH_PRONOUN.test(source[at])) return line;
    const { match, replacements } = matches[random(matches.length)];
    const form = replacements[random(replacements.length)].replace(/\$(\d)/g, (_, group) => match[group]);
    const written = /^\p{Lu}/u.test(match[0]) ? form[0].toUpperCase() + form.slice(1) : form;
    return line.slice(0, match.index) + written + line.slice(match.index + match[0].length);
  });
}
