import type { WordLists } from '../word-lists.ts';

export const words: WordLists = {
  pronouns: [
    ["je j' -je", 'personal', 1, 'singular', 'subject'],
    ["me m' moi -moi", 'personal', 1, 'singular'],
    ['nous -nous', 'personal', 1, 'plural', 'subject'],
    ['tu -tu', 'personal', 2, 'singular', 'subject'],
    ["te t' toi -toi", 'personal', 2, 'singular'],
    ['vous -vous', 'personal', 2, 'subject'],
    ['il -il -t-il', 'personal', 3, 'masculine', 'singular', 'subject'],
    ['le -le', 'personal', 3, 'masculine', 'singular'],
    ['elle -elle -t-elle', 'personal', 3, 'feminine', 'singular', 'subject'],
    ['la -la', 'personal', 3, 'feminine', 'singular'],
    ["l' lui -lui", 'personal', 3, 'singular'],
    ['ils -ils', 'personal', 3, 'masculine', 'plural', 'subject'],
    ['eux', 'personal', 3, 'masculine', 'plural'],
    ['elles -elles', 'personal', 3, 'feminine', 'plural', 'subject'],
    ['les leur -les -leur', 'personal', 3, 'plural'],
    ['en y -en -y', 'personal', 3],
    ['on -on -t-on', 'personal', 3, 'subject'],
    ['mon ma mes mien(|ne|s|nes)', 'possessive', 1, 'singular'],
    ['notre nos nôtre(|s)', 'possessive', 1, 'plural'],
    ['ton ta tes tien(|ne|s|nes)', 'possessive', 2, 'singular'],
    ['votre vos vôtre(|s)', 'possessive', 2],
    ['son sa ses sien(|ne|s|nes)', 'possessive', 3, 'singular'],
    ['leur leurs', 'possessive', 3, 'plural'],
    ["se s' soi soi-même", 'reflexive', 3],
    ['lui-même', 'reflexive', 3, 'masculine', 'singular'],
    ['elle-même', 'reflexive', 3, 'feminine', 'singular'],
    ['eux-mêmes', 'reflexive', 3, 'masculine', 'plural'],
    ['elles-mêmes', 'reflexive', 3, 'feminine', 'plural'],
    ["ce c' ç' -ce ça cela ceci", 'demonstrative', 'subject'],
    ['celui(|-ci|-là)', 'demonstrative', 'masculine', 'singular', 'subject'],
    ['celle(|-ci|-là)', 'demonstrative', 'feminine', 'singular', 'subject'],
    ['ceux(|-ci|-là)', 'demonstrative', 'masculine', 'plural', 'subject'],
    ['celles(|-ci|-là)', 'demonstrative', 'feminine', 'plural', 'subject'],
    ['qui', 'relative', 'subject'],
    ["que qu' dont où quoi", 'relative'],
    ['lequel auquel duquel', 'relative', 'masculine', 'singular'],
    ['laquelle', 'relative', 'feminine', 'singular'],
    ['lesquels auxquels desquels', 'relative', 'masculine', 'plural'],
    ['lesquelles auxquelles desquelles', 'relative', 'feminine', 'plural'],
  ],
  wordClasses: {
    article: "le la les l' un une des",
    determiner: `ce cet cette ces chaque quelque(|s) plusieurs aucun(|e) tout(|e|es) tous certain(s|es)
      tel(|le|s|les) quel(|le|s|les)`,
    preposition: `à de d' en dans sur sous pour par avec sans chez vers entre contre avant après pendant depuis
      selon parmi derrière devant malgré dès jusqu' envers comme durant`,
    contraction: 'au aux du des',
    coordinator: 'et ou mais ni car or &',
    subordinator: `que qu' si quand lorsque lorsqu' parce puisque puisqu' comme comment pourquoi tandis quoique`,
    auxiliary: `être suis es est sommes êtes sont étai(s|t|ent) étions étiez été ser(a|ai|ont|ait|aient) soit
      soient fut furent avoir ai as a avons avez ont avai(s|t|ent) avions aviez
      aur(a|ont|ais|ait|aient) ait peu(x|t|vent) pouv(ons|ez|ait|aient) pourr(a|ait|aient)
      doi(s|t|vent) devr(ait|aient) va vais vont allons allez faut`,
    particle: `ne n' pas jamais plus aussi seulement très déjà encore alors maintenant ici là toujours souvent
      vraiment donc bien puis trop peut-être`,
  },
};
