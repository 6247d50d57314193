import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'pan pana panu panem pane král otec bratr strýc muž chlapec manžel syn',
  women: 'paní slečna slečny slečně slečnu slečnou slečno královna matka sestra teta žena dívka manželka dcera',
  titles: 'doktor profesor prezident premiér ministr',
  pair: 'oba obě',
  towards: 'k ke na',
  reporting: '(řek|zepta|odpovědě|doda|uved|zvola|zašepta|prohlási)la? říká',
};
