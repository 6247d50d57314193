import type { NounGrammar } from '../morphology/noun-grammar.ts';
import { nounsFromTable } from '../morphology/table-nouns.ts';

export async function morphology(): Promise<NounGrammar> {
  return nounsFromTable({
    genders: 'MF',
    endings: {
      'M.sg': 'o ore one ale iere ema amma',
      'F.sg': 'a ione tà tù trice udine',
      'M.pl': 'i ori',
      'F.pl': 'ioni trici che ghe ie ine ette',
      '*.sg F.pl': 'e',
      '*.sg': 'ista',
    },
    exceptions: {
      'M.sg': 'clima pianeta poeta cinema papà mare pane nome paese padre cane fiume ponte mese sole latte caffè film',
      'F.sg':
        'mano foto moto auto radio madre notte gente parte classe morte chiave nave carne legge luce voce rete arte',
      'M.pl': 'uomini',
      'F.pl': 'mani madri notti parti classi chiavi navi leggi luci voci reti armi uova',
    },
    determiners: {
      'M.sg': 'il lo un uno del dello al allo dal nel nello sul questo quel quello mio tuo suo nostro',
      'F.sg': "la una un' della alla dalla nella sulla questa quella mia tua sua nostra",
      'M.pl': 'i gli dei degli ai agli dai nei negli sui questi quei quegli miei tuoi suoi nostri',
      'F.pl': 'le delle alle dalle nelle sulle queste quelle mie tue sue nostre',
      '*.sg': "l' dell' all' dall' nell' sull' ogni",
    },
    epicenes: /^(?:persona|vittima|creatura|stella|star|figura|guida|guardia|spia|personaggio|individuo|angelo|genio)$/,
  });
}
