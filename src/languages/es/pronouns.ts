import type { PronounGrammar } from '../grammar/pronoun-grammar.ts';
import { grammarFromTable } from '../grammar/table-grammar.ts';

export const pronouns: PronounGrammar = grammarFromTable({
  code: 'es',
  unmarked: 'masculine',
  paradigms: [
    { row: 'él ella - ellos ellas -' },
    { row: 'lo la - los las -' },
    { row: 'le le - les les -' },
    { row: 'este/éste esta/ésta - estos/éstos estas/éstas -' },
    { row: 'ese/ése esa/ésa - esos/ésos esas/ésas -' },
    { row: 'aquel/aquél aquella/aquélla - aquellos/aquéllos aquellas/aquéllas -' },
  ],
  neutral: /^(?:esto|eso|aquello|ello)$/,
  // After an infinitive, a gerund, or an imperative that is short or shows its stress.
  enclitic:
    /^(?:\p{L}*[aeiáéí]r|\p{L}*[áé]ndo|\p{L}*[áéíóú]\p{L}{1,4}[ae]n?|haz|pon|ten|d[aií])(?:[mts]e|n?os)?(l[aeo]s?)$/u,
  predicates: {
    finite:
      /^(?:ha|han|he|hay|va|van|tienen?|pueden?|deben?|hacen?|dicen?|dijo|hizo|tuvo|quieren?|vio|dio)$|..(?:[óé]|aban?|[ae]ron|r[áí]a?n?|[aei]mos)$/,
    speakers: /^(?:he|soy|estoy)$|(?:é|mos)$/,
    plural: /n$/,
    impersonal: /^(?:hay|había|hubo|hace|hacía|es|era|fue|será|sería|parece|parecía)$/,
    copulas:
      /^(?:es|son|eran?|fue|fueron|ser[áí]a?n?|están?|estaban?|estuv(?:o|ieron)|qued(?:an?|ó|aron)|parec(?:en?|ían?))$/,
    verbEndings: [],
    // Adjectives in -ista have one form for both genders.
    complementEndings: ['ista ista - istas istas -', 'dor dora - dores doras -', 'o a - os as -'],
  },
});
