import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'sig signor signore re padre fratello zio uomo ragazzo marito figlio nonno',
  women: 'signora signorina dottoressa professoressa regina madre sorella zia donna ragazza moglie figlia nonna',
  titles: 'dott dottor professor presidente ministro sindaco',
  pair: 'entrambi entrambe due coppia',
  towards: 'a al alla verso',
  reporting: 'di(sse|ce) chie(se|de) rispo(se|nde) aggiun(se|ge) (domand|grid|esclam|sussurr|spieg)(ò|a)',
};
