import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['jeg', 'personal', 1, 'singular', 'subject'],
    ['mig', 'personal', 1, 'singular'],
    ['vi', 'personal', 1, 'plural', 'subject'],
    ['os', 'personal', 1, 'plural'],
    ['du', 'personal', 2, 'singular', 'subject'],
    ['dig', 'personal', 2, 'singular'],
    ['jer', 'personal', 2, 'plural'],
    ['han', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['ham', 'personal', 3, 'masculine', 'singular'],
    ['hun', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['hende', 'personal', 3, 'feminine', 'singular'],
    ['den man', 'personal', 3, 'singular', 'subject'],
    ['det', 'personal', 3, 'neuter', 'singular', 'subject'],
    ['de', 'personal', 3, 'plural', 'subject'],
    ['dem', 'personal', 3, 'plural'],
    ['min mit mine', 'possessive', 1, 'singular'],
    ['vores vor(|t|e)', 'possessive', 1, 'plural'],
    ['din dit dine jeres', 'possessive', 2],
    ['hans', 'possessive', 3, 'masculine', 'singular'],
    ['hendes', 'possessive', 3, 'feminine', 'singular'],
    ['dens dets', 'possessive', 3, 'singular'],
    ['deres', 'possessive', 3, 'plural'],
    ['sin sit sine', 'reflexive-possessive', 3],
    ['sig', 'reflexive', 3],
    ['denne dette det', 'demonstrative', 'singular', 'subject'],
    ['disse', 'demonstrative', 'plural', 'subject'],
    ['som der hvem hvad hvilke(|n|t)', 'relative', 'subject'],
    ['hvis hvor(|af|i|på|med|til|ved)', 'relative'],
  ],
  wordClasses: {
    article: 'en et den det de',
    determiner:
      'denne dette disse hver hvert enhver alle al alt ingen intet nogen noget nogle begge mange sådan(|t|ne)',
    preposition: `i på til af for med om fra ved over under efter før mod imod mellem uden hos gennem igennem blandt
      inden siden omkring bag ifølge trods som`,
    coordinator: 'og eller men samt både &',
    subordinator: 'at hvis da når fordi mens selvom skønt end hvordan hvorfor',
    auxiliary: `være er var været have har havde haft blive bliver blev blevet vil ville skal skulle kan kunne må
      måtte bør burde`,
    particle: 'ikke aldrig også kun meget allerede endnu stadig igen så nu her altid ofte jo dog derfor',
  },
};
