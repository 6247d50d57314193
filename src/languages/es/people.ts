import type { StatedPeople } from '../person-words.ts';

export const people: StatedPeople = {
  men: 'sr señor don rey príncipe padre hermano tío hombre niño chico marido esposo hijo abuelo sobrino papá',
  women: `sra srta señora señorita doña dra doctora profesora presidenta ministra alcaldesa reina princesa madre
    hermana tía mujer niña chica esposa hija abuela sobrina mamá`,
  titles: 'doctor profesor presidente ministro alcalde capitán',
  family: {
    parent: 'madre padre',
    child: 'hijo hija niño niña bebé',
    spouse: 'esposa esposo marido mujer',
    bearing: 'tiene tenía tuvo luz',
    marrying: 'casó',
  },
  pair: 'ambos ambas dos pareja',
  towards: 'a al hacia',
  reporting: `di(jo|ce) (pregunt|contest|grit|exclam|susurr|explic|afirm|asegur|declar|replic|señal)(ó|a)
    (respond|añad|insist)(ió|e)`,
};
