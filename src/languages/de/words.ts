import type { WordLists } from '../word-lists.ts';

/** The readings of the second person in `sie`, `ihnen` and `ihr…` are the polite address, written with a capital. */
export const words: WordLists = {
  pronouns: [
    ['ich', 'personal', 1, 'singular', 'subject'],
    ['mich mir', 'personal', 1, 'singular'],
    ['wir', 'personal', 1, 'plural', 'subject'],
    ['uns', 'personal', 1, 'plural'],
    ['du', 'personal', 2, 'singular', 'subject'],
    ['dich dir', 'personal', 2, 'singular'],
    ['er', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['ihn', 'personal', 3, 'masculine', 'singular'],
    ['ihm', 'personal', 3, 'masculine', 'neuter', 'singular'],
    ['sie', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['ihr', 'personal', 3, 'feminine', 'singular'],
    ["es 's", 'personal', 3, 'neuter', 'singular', 'subject'],
    ['sie', 'personal', 3, 'plural', 'subject'],
    ['ihnen', 'personal', 3, 'plural'],
    ['ihr', 'personal', 2, 'plural', 'subject'],
    ['euch', 'personal', 2, 'plural'],
    ['sie', 'personal', 2, 'subject'],
    ['ihnen', 'personal', 2],
    ['mein(|e|en|em|er|es|s)', 'possessive', 1, 'singular'],
    ['unser(|e|en|em|er|es)', 'possessive', 1, 'plural'],
    ['dein(|e|en|em|er|es|s)', 'possessive', 2, 'singular'],
    ['euer eur(e|en|em|er|es)', 'possessive', 2, 'plural'],
    ['sein(|e|en|em|er|es|s) dessen', 'possessive', 3, 'masculine', 'neuter', 'singular'],
    ['ihr(|e|en|em|er|es) deren', 'possessive', 3, 'feminine', 'singular'],
    ['ihr(|e|en|em|er|es) deren', 'possessive', 3, 'plural'],
    ['ihr(|e|en|em|er|es)', 'possessive', 2],
    ['sich', 'reflexive', 3],
    ['der dieser jener', 'demonstrative', 'masculine', 'singular', 'subject'],
    ['den diesen jenen', 'demonstrative', 'masculine', 'singular'],
    ['dem diesem jenem', 'demonstrative', 'masculine', 'neuter', 'singular'],
    ['die diese jene diejenige', 'demonstrative', 'feminine', 'singular', 'subject'],
    ['der dieser jener', 'demonstrative', 'feminine', 'singular'],
    ['das dies dieses jenes', 'demonstrative', 'neuter', 'singular', 'subject'],
    ['die diese jene diejenigen', 'demonstrative', 'plural', 'subject'],
    ['denen diesen dieser jenen', 'demonstrative', 'plural'],
    [
      `da(bei|durch|für|gegen|hinter|mit|nach|neben|von|vor|zu|zwischen)
      dar(an|auf|aus|in|über|um|unter) dort`,
      'demonstrative',
    ],
    ['der welcher', 'relative', 'masculine', 'singular', 'subject'],
    ['den welchen', 'relative', 'masculine', 'singular'],
    ['dem dessen welchem', 'relative', 'masculine', 'neuter', 'singular'],
    ['die welche', 'relative', 'feminine', 'singular', 'subject'],
    ['der deren welcher', 'relative', 'feminine', 'singular'],
    ['das welches was', 'relative', 'neuter', 'singular', 'subject'],
    ['die welche', 'relative', 'plural', 'subject'],
    ['denen deren welchen', 'relative', 'plural'],
    ['wo wo(bei|durch|für|mit|nach|von|zu) wor(an|auf|aus|in|über)', 'relative'],
  ],
  wordClasses: {
    article: 'der die das den dem des ein(|e|en|em|er|es)',
    determiner: `dies(e|en|em|er|es) jen(e|en|em|er|es) jed(e|en|em|er|es) kein(|e|en|em|er|es)
      all(|e|en|em|er|es) einig(e|en|er) manch(e|en|em|er|es) solch(|e|en|em|er|es) beid(e|en|er)
      viel(e|en|er) mehrer(e|en|er) welch(e|en|em|er|es) dieselben dieselbe derselbe dasselbe
      denselben demselben derselben`,
    preposition: `an auf aus bei bis durch für gegen hinter in mit nach neben ohne seit über um unter von vor
      während wegen zu zwischen trotz laut gegenüber innerhalb außerhalb außer statt ab als wie pro
      per`,
    contraction: 'am ans aufs beim durchs fürs im ins übers ums vom zum zur',
    coordinator: 'und oder aber sondern denn sowie doch &',
    subordinator: `dass daß weil wenn ob obwohl als während nachdem bevor damit sodass falls indem wie warum da
      sobald`,
    auxiliary: `bin bist ist sind seid war(|st|en|t) sei seien wäre wären gewesen sein hab(e|en|t) hast hat
      hatte(|st|n|t) hätte(|st|n|t) werde(|n|t) wirst wird wurde(|n) würde(|st|n|t) worden kann(|st)
      können konnte(|n) könnte(|n) muss(|t|te|ten) müssen müsste soll(|en|te|ten) will(|st) wollen
      wollte(|n) darf dürfen mag möchte(|n)`,
    particle: `nicht nie auch nur sehr schon noch wieder dann jetzt nun hier so immer oft wirklich eigentlich
      jedoch also ja mal sogar bereits vielleicht zwar etwa einfach`,
  },
};
