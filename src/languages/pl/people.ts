import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'pan pana panu panem panie król ojciec brat wujek mężczyzna chłopiec mąż syn',
  women: 'pani panią panna królowa matka siostra ciotka kobieta dziewczyna żona córka',
  titles: 'doktor profesor prezydent premier',
  pair: 'oboje obaj obie',
  towards: 'do',
  reporting: '(powiedzia|odpowiedzia|zapyta|spyta|doda|krzykn[ąę])ła? mówi',
};
