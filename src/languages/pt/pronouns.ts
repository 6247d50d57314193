import type { PronounGrammar } from '../grammar/pronoun-grammar.ts';
import { grammarFromTable } from '../grammar/table-grammar.ts';

export const pronouns: PronounGrammar = grammarFromTable({
  code: 'pt',
  unmarked: 'masculine',
  paradigms: [
    { row: 'ele ela - eles elas -' },
    { row: 'dele dela - deles delas -' },
    { row: 'nele nela - neles nelas -' },
    { row: 'o a - os as -' },
    { row: 'lo la - los las -' },
    { row: 'lhe lhe - lhes lhes -' },
    { row: 'este esta - estes estas -' },
    { row: 'esse essa - esses essas -' },
    { row: 'aquele aquela - aqueles aquelas -' },
  ],
  neutral: /^(?:[dn]?(?:isto|isso|aquilo))$/,
  predicates: {
    finite:
      /^(?:t[eê]m|há|vai|vão|podem?|devem?|faz|fez|diz|disse|teve|quer|viu|deu)$|..(?:ou|[ei]u|avam?|[aei]ram|r[áã]o?|[aei]mos)$/,
    speakers: /^(?:sou|estou|tenho)$|(?:ei|mos)$/,
    plural: /(?<!^[tv]e)m$|ão$/,
    impersonal: /^(?:há|havia|houve|faz|é|era|foi|será|seria|parece|parecia)$/,
    copulas: /^(?:é|são|eram?|foi|foram|ser(?:á|ão|iam?)|est(?:á|ão|avam?)|fic(?:am?|ou|aram)|parec(?:em?|iam?))$/,
    verbEndings: [],
    complementEndings: [
      'ista ista - istas istas -',
      'bom boa - bons boas -',
      'dor dora - dores doras -',
      'o a - os as -',
    ],
  },
});
