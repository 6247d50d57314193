import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'herr herrn hr könig prinz graf vater bruder onkel mann junge sohn großvater opa papa neffe',
  women: `frau fräulein königin prinzessin gräfin mutter schwester tante tochter großmutter oma mama nichte
    professorin präsidentin kanzlerin ministerin`,
  titles: 'doktor präsident kanzler minister bürgermeister',
  family: {
    parent: 'mutter vater',
    child: 'sohn tochter kind baby mädchen jungen',
    spouse: 'frau mann ehefrau ehemann',
    bearing: 'hat hatte bekam gebar',
    marrying: 'heiratete heiratet geheiratet',
  },
  pair: 'beide beiden paar',
  towards: 'zu zum zur an',
  reporting: '(sag|frag|antworte|erwider|flüster|mein|erklär|murmel)te? (rief|ruft|schrie)',
};
