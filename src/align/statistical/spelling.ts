/** Letters of a word that are compared. */
export const SPELLING_LENGTH = 16;

const LATIN = new Map(
  [
    'аa бb вv гg ґg дd ђd еe єe жz зz иi іi јj кk лl љl мm нn њn оo пp рr сs тt ћc уu фf хh цc чch џdz шsh щsh ъ ыi ь эe',
    'юu яa αa βv γg δd εe ζz ηi θt ιi κk λl μm νn ξks οo πp ρr σs ςs τt υi φf χh ψps ωo',
    'ßss æae œoe øo łl đd ðd þt ıi',
  ]
    .flatMap((row) => row.split(' '))
    .map((entry) => [entry[0], entry.slice(1)]),
);

/** Letters that languages use for one sound in the same borrowed word. */
const SOUNDS: Record<string, string> = { ph: 'f', th: 't', c: 'k', q: 'k', x: 'ks', y: 'i', j: 'i', w: 'v', z: 's' };

/** A lower-case word in plain Latin letters, spelled so that names and loans look alike across languages. */
export function plainSpelling(word: string): string {
  const latin = word
    .normalize('NFKD')
    .replace(/[^ -~]/g, (sign) => LATIN.get(sign) ?? (/\p{M}/u.test(sign) ? '' : sign));
  return latin.replace(/ph|th|[cqxyjwz]/g, (letters) => SOUNDS[letters]).replace(/([a-z])\1/g, '$1');
}
