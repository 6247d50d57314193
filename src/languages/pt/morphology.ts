import type { NounGrammar } from '../morphology/noun-grammar.ts';
import { nounsFromTable } from '../morphology/table-nouns.ts';

export async function morphology(): Promise<NounGrammar> {
  return nounsFromTable({
    genders: 'MF',
    endings: {
      'M.sg': 'o or al el ar ema ama um im',
      'F.sg': 'a ção são dade tude agem ez ice',
      'M.pl': 'os ores ais emas amas',
      'F.pl': 'as ções sões dades tudes agens',
      '*.sg': 'e l m r z i u ista',
      '*.pl': 'es s istas',
    },
    exceptions: {
      'M.sg': 'dia mapa planeta clima idioma coração país mês homem pai nome',
      'F.sg':
        'mão foto moto tribo flor dor cor mulher mãe noite gente parte morte chave lei luz voz rede razão questão região opinião união cama',
      'M.pl': 'dias mapas homens',
      'F.pl': 'mãos fotos flores cores mulheres mães leis',
    },
    determiners: {
      'M.sg': 'o um do no ao pelo num este esse aquele deste neste meu seu nosso outro',
      'F.sg': 'uma da na à pela numa esta essa aquela desta nesta minha sua nossa outra',
      'M.pl': 'os uns dos nos aos pelos estes esses aqueles meus seus nossos outros dois',
      'F.pl': 'as umas das nas às pelas estas essas aquelas minhas suas nossas outras duas',
    },
    epicenes: /^(?:pessoa|vítima|criança|criatura|testemunha|estrela|figura|indivíduo|bebê|bebé|cônjuge|anjo)$/,
  });
}
