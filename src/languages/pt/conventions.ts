import type { StatedConventions } from '../text-conventions.ts';

const ARTICLES = ['o', 'a', 'os', 'as'];
const AFTER_A = 'aquele aquela aqueles aquelas aquilo'.split(' ');
/** These join "de" and "em". */
const DETERMINERS = [
  ...ARTICLES,
  ...AFTER_A,
  ...'ele ela eles elas este esta estes estas isto esse essa esses essas isso um uma uns umas'.split(' '),
];
const PRONOUN = '(me|te|se|nos|vos|lhes?|(?:lh|[lnmt])?[oa]s?)';
const PRONOUNS = `-${PRONOUN}(?:-${PRONOUN})?`;
/** In the future and the conditional, pronouns stand before the ending: "dar-lhe-ei". */
const ENDING = '-(ei|ás?|emos|eis|ão|ias?|íamos|íeis|iam)';

const attached = (verb: string, ending: string, words: string): [RegExp, string] => [
  new RegExp(`^${verb}${PRONOUNS}${ending}$`, 'u'),
  words,
];

export const conventions: StatedConventions = {
  enclitics: '-me -te -se -lhe -lhes -nos -vos -o -a -os -as -lo -la -los -las -no -na -nas',
  abbreviations: 'Sra Dra Av pág',
  contractions: [
    'ao=a+o aos=a+os à=a+a às=a+as daí=de+aí daqui=de+aqui dali=de+ali',
    ...DETERMINERS.map((word) => `d${word}=de+${word} n${word}=em+${word}`),
    ...AFTER_A.map((word) => `à${word.slice(1)}=a+${word}`),
    ...ARTICLES.map((word) => `pel${word}=por+${word} lh${word}=lhe+${word}`),
    ...ARTICLES.map((word) => `-lh${word}=lhe+${word} -m${word}=me+${word} -t${word}=te+${word}`),
  ].join(' '),
  attachedPronouns: [
    attached(String.raw`(\p{L}+r)`, ENDING, '$1$4 $2 $3'),
    attached(String.raw`(\p{L}+)á`, ENDING, '$1ar$4 $2 $3'),
    attached(String.raw`(\p{L}+)ê`, ENDING, '$1er$4 $2 $3'),
    attached(String.raw`(\p{L}+)ô`, ENDING, '$1or$4 $2 $3'),
    attached(String.raw`(\p{L}+[ií])`, ENDING, '$1r$4 $2 $3'),
    attached(String.raw`(\p{L}+)`, '', '$1 $2 $3'),
  ],
  // "Nos" is a pronoun before a verb, and "pelo" a noun after an article.
  wholeWords:
    /^(?:não|nós|eles?|elas?|quem|nunca|deus) nos | nos (?!últim|próxim|mesm|term|extrem|ram)\p{L}+(?:[aeiouáéêmrz]|[aei]mos)$|^(?:o|os|um|seu|de|do) pelos? /u,
  shortForms: 'art cap págs séc ex exmo exma eng sta sto ltda dra sra av',
  leadingForms: 'Sr sr Sra sra Dra dra D Av Eng eng',
  openers: 'depois assim porém contudo entretanto',
};
