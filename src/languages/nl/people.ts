import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'meneer mijnheer heer dhr koning vader broer oom man jongen zoon opa',
  women: 'mevrouw mevr juffrouw koningin moeder zus tante vrouw dochter oma',
  titles: 'dokter burgemeester',
  pair: 'beiden twee',
  towards: 'tegen aan tot',
  reporting: 'ze(i|gt|ide) vr(oeg|aagt) antwoord(de|t) r(iep|oept)',
};
