import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'sr senhor dom rei pai irmão tio homem menino marido filho avô',
  women: 'sra senhora dona dra doutora rainha mãe irmã tia mulher menina esposa filha avó',
  titles: 'doutor presidente ministro',
  pair: 'ambos ambas dois duas casal',
  towards: 'a ao à para',
  reporting: 'di(sse|z) (pergunt|grit|exclam|explic|afirm|acrescent)(ou|a) respondeu?',
};
