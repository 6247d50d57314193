import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ['yo', 'personal', 1, 'singular', 'subject'],
    ['me mí conmigo', 'personal', 1, 'singular'],
    ['nosotros nosotras', 'personal', 1, 'plural', 'subject'],
    ['nos', 'personal', 1, 'plural'],
    ['tú usted vos', 'personal', 2, 'singular', 'subject'],
    ['te ti contigo', 'personal', 2, 'singular'],
    ['vosotros vosotras ustedes', 'personal', 2, 'plural', 'subject'],
    ['os', 'personal', 2, 'plural'],
    ['él', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['lo', 'personal', 3, 'masculine', 'singular'],
    ['ella', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['la', 'personal', 3, 'feminine', 'singular'],
    ['le', 'personal', 3, 'singular'],
    ['ellos', 'personal', 3, 'masculine', 'plural', 'subject'],
    ['los', 'personal', 3, 'masculine', 'plural'],
    ['ellas', 'personal', 3, 'feminine', 'plural', 'subject'],
    ['las', 'personal', 3, 'feminine', 'plural'],
    ['les', 'personal', 3, 'plural'],
    ['mi mis mí(o|a|os|as)', 'possessive', 1, 'singular'],
    ['nuestr(o|a|os|as)', 'possessive', 1, 'plural'],
    ['tu tus tuy(o|a|os|as)', 'possessive', 2, 'singular'],
    ['vuestr(o|a|os|as)', 'possessive', 2, 'plural'],
    ['su sus suy(o|a|os|as)', 'possessive', 3],
    ['se sí consigo', 'reflexive', 3],
    ['esto eso aquello ello', 'demonstrative', 'subject'],
    ['este ese aquel éste ése aquél', 'demonstrative', 'masculine', 'singular', 'subject'],
    ['esta esa aquella ésta ésa aquélla', 'demonstrative', 'feminine', 'singular', 'subject'],
    ['estos esos aquellos éstos ésos aquéllos', 'demonstrative', 'masculine', 'plural', 'subject'],
    ['estas esas aquellas éstas ésas aquéllas', 'demonstrative', 'feminine', 'plural', 'subject'],
    ['que quien quienes cual cuales', 'relative', 'subject'],
    ['cuy(o|a|os|as) donde', 'relative'],
  ],
  wordClasses: {
    article: 'el la los las un una unos unas',
    determiner: `est(e|a|os|as) es(e|a|os|as) aquel(|la|los|las) cada algún algun(a|os|as) ningún ninguna
      tod(o|a|os|as) otr(o|a|os|as) much(o|a|os|as) vari(os|as) amb(os|as) tal tales`,
    preposition: `a ante bajo con contra de desde durante en entre hacia hasta mediante para por según sin sobre
      tras como`,
    contraction: 'al del',
    coordinator: 'y e o u pero ni sino &',
    subordinator: 'que si porque cuando aunque mientras como pues cómo',
    auxiliary: `ser soy eres es somos son era eran fue fueron será serán sería sea sean sido estar estoy está
      estamos están estaba estaban haber he has ha hemos han había habían habrá habría haya hay puede
      pueden podría debe deben va van`,
    particle: `no nunca también solo sólo muy ya aún todavía entonces ahora aquí allí siempre más menos incluso
      bien`,
  },
};
