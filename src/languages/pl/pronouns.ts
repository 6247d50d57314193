import type { PronounGrammar } from '../grammar/pronoun-grammar.ts';
import { grammarFromTable } from '../grammar/table-grammar.ts';

export const pronouns: PronounGrammar = grammarFromTable({
  code: 'pl',
  unmarked: 'neuter',
  pastTense: /(?:ł[aoy]?|li)(?:[ea]?[mś]|śmy|ście)?$|[nt]o$/,
  paradigms: [
    { row: 'on ona ono oni one one' },
    { row: 'go ją je ich je je' },
    { row: 'jego jej jego ich ich ich' },
    { row: 'mu/jemu jej mu/jemu im im im' },
    { row: 'niego niej niego nich nich nich', after: 'do od u dla bez z według obok' },
    { row: 'niego nią nie nich nie nie', after: 'na przez za o w' },
    { row: 'nim nią nim nimi nimi nimi', after: 'z za nad pod przed między' },
    { row: 'nim niej nim nich nich nich', after: 'o w na po przy' },
  ],
  neutral: /^(?:to|tego|temu|tym)$/,
  predicates: {
    finite: /^(?:ma|mają|może|mogą|musi|muszą)$|.[aeiyąę](?:ł[aoy]?|li)$|sz(?:edł|ł[aoy]|li)$|..(?:uje|ują|ają)$/,
    speakers: /(?:[ea]m|sz|ś|my|cie|ę)$/,
    plural: /(?:li|ły|ą)$/,
    impersonal: /ło$|^jest$/,
    copulas: /^(?:jest|są|był[aoy]?|byli|będzie|będą|został[aoy]?|zostali)$/,
    verbEndings: [
      'szedł szła szło szli szły szły',
      'mógł mogła mogło mogli mogły mogły',
      'ął ęła ęło ęli ęły ęły',
      'ł ła ło li ły ły',
    ],
    complementEndings: ['ki ka kie cy kie kie', 'gi ga gie dzy gie gie', 'y a e - e e'],
  },
});
