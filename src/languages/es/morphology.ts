import type { NounGrammar } from '../morphology/noun-grammar.ts';
import { nounsFromTable } from '../morphology/table-nouns.ts';

export async function morphology(): Promise<NounGrammar> {
  return nounsFromTable({
    genders: 'MF',
    endings: {
      'M.sg': 'o or aje ón án ín al el ar ema ama ete ero',
      'F.sg': 'a ión dad tad tud umbre ez ie sis',
      'M.pl': 'os ores ajes ones emas amas etes',
      'F.pl': 'as iones dades tades tudes umbres',
      '*.sg': 'e d l n r y z i u ista',
      '*.pl': 'es s istas',
    },
    exceptions: {
      'M.sg': 'día mapa planeta clima idioma sofá avión camión país mes hombre padre nombre coche pie análisis',
      'F.sg':
        'mano foto moto radio flor labor mujer madre noche gente parte calle clase muerte llave nave carne leche ley luz voz vez red piel señal razón imagen agua arma alma área águila cama rama llama crema',
      'M.pl': 'días mapas aviones camiones hombres padres',
      'F.pl': 'manos fotos motos flores mujeres madres razones imágenes llaves leyes luces camas ramas llamas',
    },
    determiners: {
      'M.sg': 'el un del al este ese aquel otro nuestro algún ningún',
      'F.sg': 'la una esta esa aquella otra nuestra alguna ninguna',
      'M.pl': 'los unos estos esos aquellos otros nuestros algunos muchos varios',
      'F.pl': 'las unas estas esas aquellas otras nuestras algunas muchas varias',
      '*.sg': 'mi tu su cada',
      '*.pl': 'mis tus sus dos tres',
    },
    epicenes: /^(?:persona|víctima|criatura|estrella|figura|majestad|personaje|bebé|individuo|ángel)$/,
  });
}
