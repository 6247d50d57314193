import type { PronounGrammar } from '../grammar/pronoun-grammar.ts';
import { grammarFromTable } from '../grammar/table-grammar.ts';

export const pronouns: PronounGrammar = grammarFromTable({
  code: 'it',
  unmarked: 'masculine',
  paradigms: [
    { row: 'lui lei - loro loro -' },
    { row: 'egli ella - essi esse -' },
    { row: 'esso essa - essi esse -' },
    { row: 'lo la - li le -' },
    { row: 'gli le - gli gli -' },
    { row: 'questo questa - questi queste -' },
    { row: 'quello quella - quelli quelle -' },
  ],
  neutral: /^(?:ciò|questo|quello)$/,
  enclitic: /^\p{L}+(?:[aei]r|[ae]ndo)(?:[mtcvs]e|glie)?(l[aeio])$/u,
  predicates: {
    finite:
      /^(?:ha|hanno|ho|va|vanno|può|possono|deve|devono|fa|fanno|dice|disse)$|..(?:ò|[aei]va(?:no)?|rà|ranno|iamo)$/,
    speakers: /^(?:ho|hai|sei)$|(?:iamo|vo|rò)$/,
    plural: /[ao]no$|nno$|ero$/,
    impersonal: /^(?:è|era|fu|sarà|sarebbe|sembra|sembrava|bisogna|fa)$/,
    copulas: /^(?:è|sono|era(?:no)?|fu(?:rono)?|sar(?:à|anno|ebbe(?:ro)?)|sembra(?:no|va)?|(?:rest|divent)a(?:no)?)$/,
    verbEndings: [],
    complementEndings: [
      'ista ista - isti iste -',
      'ile ile - ili ili -',
      'ale ale - ali ali -',
      'nte nte - nti nti -',
      'co ca - chi/ci che -',
      'o a - i - -',
    ],
  },
});
