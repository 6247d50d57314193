import type { NounGrammar } from '../morphology/noun-grammar.ts';
import { nounsFromTable } from '../morphology/table-nouns.ts';

export async function morphology(): Promise<NounGrammar> {
  return nounsFromTable({
    genders: 'MIFN',
    endings: {
      'MI.sg': 'b c d f g h j k l ł m n p r s t w z ż ń',
      'F.sg': 'ę ą ość ści ka cja cji sja',
      'F.sg MIN.sg': 'a',
      'N.sg': 'o um anie enie ania enia aniu eniu stwa',
      'MIN.sg': 'em u owi',
      'MI.pl': 'ów owie',
      '*.pl': 'ami ach om',
      'F.sg *.pl': 'y i',
    },
    exceptions: {
      'M.sg': 'mężczyzna kolega tata kierowca poeta artysta gość',
      'F.sg': 'pani noc rzecz mysz twarz pomoc moc sól myśl krew wieś część sieć śmierć podróż łódź odpowiedź',
      'N.sg': 'imię zwierzę ramię morze pole słońce serce życie zdjęcie miejsce',
      'M.pl': 'ludzie bracia przyjaciele rodzice',
      'N.pl': 'dzieci',
    },
    determiners: {
      'MI.sg': 'ten tamten mój twój swój nasz wasz jeden każdy',
      'F.sg': 'ta tę tą tej moja moją mojej twoja swoją swojej nasza naszą jedna jedną każda',
      'MIN.sg': 'tego temu mojego swojego swoim naszego jednego',
      '*.pl': 'te tych tymi moich swoich naszych wszystkie wszystkich',
    },
    epicenes: /^(?:osob|ofiar|gwiazd|posta[cć]|człowiek|gość|gości|świad[ek]|sierot|anioł)/,
  });
}
