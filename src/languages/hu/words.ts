import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['én', 'personal', 1, 'singular', 'subject'],
    ['engem nekem velem bennem rám rajtam hozzám nálam tőlem rólam értem számomra', 'personal', 1, 'singular'],
    ['mi', 'personal', 1, 'plural', 'subject'],
    ['minket bennünket nekünk velünk bennünk ránk hozzánk nálunk tőlünk rólunk számunkra', 'personal', 1, 'plural'],
    ['te ti ön önök', 'personal', 2, 'subject'],
    ['téged neked veled benned rád hozzád tőled rólad titeket nektek veletek ön(t|nek|nel|öket|öknek)', 'personal', 2],
    ['ő', 'personal', 3, 'singular', 'subject'],
    ['őt neki vele benne belőle rá rajta hozzá nála tőle róla érte számára szerinte általa', 'personal', 3, 'singular'],
    ['ők', 'personal', 3, 'plural', 'subject'],
    ['őket nekik velük bennük belőlük rájuk rajtuk hozzájuk náluk tőlük róluk értük', 'personal', 3, 'plural'],
    ['számukra szerintük általuk közülük köztük közöttük', 'personal', 3, 'plural'],
    ['enyém miénk', 'possessive', 1],
    ['tiéd tiétek', 'possessive', 2],
    ['övé övék', 'possessive', 3],
    ['saját', 'reflexive-possessive'],
    ['maga magam(|at) magunk(|at) magad(|at) mag(át|ának|ával|ában|áról|ára|ához) önmag(a|át)', 'reflexive'],
    ['maguk(|at|nak|kal|ban|ról|ra)', 'reflexive'],
    ['ez az', 'demonstrative', 'singular', 'subject'],
    ['e(zt|nnek|zzel|bben|bbe|bből|rre|rről|hhez|ttől|nnél|zen)', 'demonstrative', 'singular'],
    ['a(zt|nnak|zzal|bban|bba|bból|rra|rról|hhoz|ttól|nnál|zon)', 'demonstrative', 'singular'],
    ['ezek azok', 'demonstrative', 'plural', 'subject'],
    [
      'ezek(et|nek|kel|ben|ből|re|ről|hez|től|en) azok(at|nak|kal|ban|ból|ra|ról|hoz|tól|on)',
      'demonstrative',
      'plural',
    ],
    ['aki akik ami amik amely amelyek amelyik mely melyek', 'relative', 'subject'],
    [
      'aki(t|nek|vel|re|ről|től|hez|ket|knek|kkel) ami(t|nek|vel|ben|re|ről|ből|hez|ket) ahol ahová ahonnan',
      'relative',
    ],
    ['amely(et|nek|ben|be|ből|re|ről|hez|en|nél|től|eket|eknek|ekben|ekkel|ekre|ekről) amellyel', 'relative'],
    ['mely(et|nek|ben|ből|re|ről|hez|en|eket|eknek|ekben) mellyel', 'relative'],
  ],
  wordClasses: {
    article: 'a az egy',
    determiner: 'ez e ezen minden mindegyik néhány valamennyi semmilyen ilyen olyan sok több mindkét egyik',
    preposition: `alatt által után előtt között mellett szerint miatt nélkül ellen óta felé felett fölött mögött körül
      helyett során iránt keresztül belül kívül szemben közül révén ellenére alól elé`,
    coordinator: 'és s vagy de hanem azonban illetve valamint pedig ám viszont vagyis &',
    subordinator: 'hogy ha mert hiszen ugyanis mivel amikor amíg míg bár mint ahogy miután mielőtt hogyan miért',
    auxiliary: 'van vannak vagyok vagyunk volt voltak lesz lesznek lenne volna fog fognak kell lehet nincs',
    particle: 'nem ne sem soha is csak nagyon már még újra akkor majd most itt ott így úgy mindig tehát ezért',
  },
};
