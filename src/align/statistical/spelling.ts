import { BoundedCache } from '../../support/bounded-cache.ts';
import { FIELD, MOST_LETTERS } from './record.ts';

/** Each entry is a sign, then its plain spelling. */
const PLAIN = new Map(
  [
    'аa бb вv гg ґg дd ђd еe єe жz зz иi іi јj кk лl љl мm нn њn оo пp рr сs тt ћc уu фf хh цc чch џdz шsh щsh ъ ыi ь',
    'эe юu яa αa βv γg δd εe ζz ηi θt ιi κk λl μm νn ξks οo πp ρr σs ςs τt υi φf χh ψps ωo',
    'ßss æae œoe øo łl đd ðd þt ıi „" “" ”" «" »" –- —- 。. 、, ،, ؟? ।.',
  ]
    .flatMap((row) => row.split(' '))
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** Letters that languages use for one sound in the same borrowed word. */
const SOUNDS: Record<string, string> = { ph: 'f', th: 't', c: 'k', q: 'k', x: 'ks', y: 'i', j: 'i', w: 'v', z: 's' };
const ASCII = 128;

const PLAIN_SIGNS = new BoundedCache(20_000, (sign: string) =>
  sign
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, (bare) => PLAIN.get(bare) ?? bare),
);

/** A lower-case word in plain Latin letters, spelled so that names and loans look alike across languages. */
export function plainSpelling(word: string): string {
  let latin = '';
  for (const sign of word) latin += sign <= '~' ? sign : PLAIN_SIGNS.get(sign);
  return latin.replace(/ph|th|[cqxyjwz]/g, (letters) => SOUNDS[letters]).replace(/([a-z])\1/g, '$1');
}

/** Fills the spelling fields of the record at `at`. Letters of other scripts are hashed to a byte. */
export function writeSpelling(word: string, records: Int32Array, at: number): void {
  const spelling = plainSpelling(word).slice(0, MOST_LETTERS);
  records[at + FIELD.length] = spelling.length;
  let previous = 0;
  for (let index = 0; index < spelling.length; index++) {
    const code = spelling.charCodeAt(index);
    const letter = code < ASCII ? code : ASCII + (code % (ASCII - 1));
    records[at + FIELD.letters + (index >> 2)] |= letter << (8 * (index & 3));
    records[at + FIELD.bigrams] |= 1 << (Math.imul((previous << 8) | letter, 0x9e3779b1) >>> 27);
    previous = letter;
  }
}
