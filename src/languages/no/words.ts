import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['jeg eg', 'personal', 1, 'singular', 'subject'],
    ['meg', 'personal', 1, 'singular'],
    ['vi me', 'personal', 1, 'plural', 'subject'],
    ['oss', 'personal', 1, 'plural'],
    ['du', 'personal', 2, 'singular', 'subject'],
    ['deg', 'personal', 2, 'singular'],
    ['dere', 'personal', 2, 'plural', 'subject'],
    ['dykk', 'personal', 2, 'plural'],
    ['han', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['ham', 'personal', 3, 'masculine', 'singular'],
    ['hun ho', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['henne', 'personal', 3, 'feminine', 'singular'],
    ['den man', 'personal', 3, 'singular', 'subject'],
    ['det', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['de dei', 'personal', 3, 'plural', 'subject'],
    ['dem', 'personal', 3, 'plural'],
    ['min mi mitt mine', 'possessive', 1, 'singular'],
    ['vår(|t|e)', 'possessive', 1, 'plural'],
    ['din di ditt dine dykkar', 'possessive', 2],
    ['hans', 'possessive', 3, 'masculine', 'singular'],
    ['hennes hennar', 'possessive', 3, 'feminine', 'singular'],
    ['dens dets', 'possessive', 3, 'singular'],
    ['deres deira', 'possessive', 3, 'plural'],
    ['sin sitt sine', 'reflexive-possessive', 3],
    ['seg', 'reflexive', 3],
    ['denne dette det', 'demonstrative', 'singular', 'subject'],
    ['disse desse', 'demonstrative', 'plural', 'subject'],
    ['som hvem hva kven kva hvilke(|n|t)', 'relative', 'subject'],
    ['der hvor', 'relative'],
  ],
  wordClasses: {
    article: 'en ei et ein eit den det de dei',
    determiner: `denne dette disse desse hver(|t) kvar(|t) all alt alle ingen noen noe nok(on|o|re) begge mange samme
      slik(|t|e)`,
    preposition: `i på til av for med om fra frå ved over under etter før mot mellom uten utan hos gjennom blant innen
      siden rundt bak foran overfor utenfor ifølge som`,
    coordinator: 'og eller men samt både &',
    subordinator: 'at hvis dersom da når fordi mens medan enn hvordan korleis hvorfor',
    auxiliary: `være vere er var vært vore ha har hadde hatt bli blir ble blitt vert vart vil ville skal skulle kan
      kunne må måtte bør burde`,
    particle: 'å ikke ikkje aldri også bare berre kun svært allerede ennå igjen så nå her alltid ofte jo derfor',
  },
};
