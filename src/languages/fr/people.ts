import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'm monsieur roi comte père frère oncle homme garçon mari fils grand-père neveu',
  women: `mme mlle madame mademoiselle reine princesse comtesse mère sœur tante femme fille épouse grand-mère
    nièce présidente`,
  titles: 'docteur professeur président ministre maître capitaine',
  family: {
    parent: 'mère père',
    child: 'fils fille enfant bébé garçon',
    spouse: 'femme mari épouse époux',
    bearing: 'a avait eu eut naissance',
    marrying: 'épousé épousa',
  },
  pair: 'deux couple',
  towards: 'à au vers',
  reporting: `(d|f|répond|repr|poursuiv)it disait répond reprend
    (demand|ajout|cri|écri|exclam|murmur|répliqu|expliqu|déclar|soupir|continu|lanc|lanç|affirm|assur|soulign|précis|racont|chuchot|répét|répèt)(a|e|é|ait)`,
};
