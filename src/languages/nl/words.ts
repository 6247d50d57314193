import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['ik', 'personal', 1, 'singular', 'subject'],
    ['mij me', 'personal', 1, 'singular'],
    ['wij we', 'personal', 1, 'plural', 'subject'],
    ['ons', 'personal', 1, 'plural'],
    ['jij je jullie u', 'personal', 2, 'subject'],
    ['jou', 'personal', 2, 'singular'],
    ['hij', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['hem', 'personal', 3, 'masculine', 'singular'],
    ['zij ze', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['haar', 'personal', 3, 'feminine', 'singular'],
    ["het 't", 'personal', 3, 'neuter', 'singular', 'subject'],
    ['zij ze', 'personal', 3, 'plural', 'subject'],
    ['hen hun', 'personal', 3, 'plural'],
    ["mijn m'n", 'possessive', 1, 'singular'],
    ['ons onze', 'possessive', 1, 'plural'],
    ['jouw je uw jullie', 'possessive', 2],
    ["zijn z'n", 'possessive', 3, 'masculine', 'neuter', 'singular'],
    ['haar', 'possessive', 3, 'feminine', 'singular'],
    ['hun', 'possessive', 3, 'plural'],
    ['zich zichzelf', 'reflexive', 3],
    ['dit dat', 'demonstrative', 'neuter', 'singular', 'subject'],
    ['deze die', 'demonstrative', 'subject'],
    ['daar(|mee|van|op|in|over|voor) er(mee|van|op|in|over|voor)', 'demonstrative'],
    ['die dat wie wat welke', 'relative', 'subject'],
    ['wiens waar(|mee|van|op|in|over|voor|bij)', 'relative'],
  ],
  wordClasses: {
    article: 'de het een',
    determiner: 'deze die dit dat elk elke ieder iedere geen alle sommige enkele beide veel zulke',
    preposition: `van in op aan te voor met zonder door over tegen tussen naar uit bij om onder na sinds tot
      tijdens volgens achter binnen als`,
    coordinator: 'en of maar want &',
    subordinator: 'dat omdat als toen terwijl hoewel of nadat voordat zodat hoe waarom',
    auxiliary: `ben bent is zijn was waren geweest heb hebt heeft hebben had hadden word(|t|en) werd werden zal
      zullen zou zouden kan kunnen kon konden moet moeten wil willen mag`,
    particle: 'niet nooit ook alleen zeer heel al nog weer dan nu hier er altijd vaak wel toch dus',
  },
};
