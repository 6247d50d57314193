import type { StatedConventions } from '../text-conventions.ts';

/** After these words, and after a verb, "des" is the indefinite article. */
const BEFORE_ARTICLE = String.raw`[^\p{L}%»)]*|à|avec|chez|comme|contre|dans|en|entre|par|parmi|pour|sans|selon|sous|sur|vers|après|avant|depuis|pendant|dont|et|ou|mais|où|si|que|qu'|pas|aussi|souvent|parfois|également|notamment|toujours|encore|alors|ainsi|déjà|même|a|ai|as|ont|est|sont|eu|été|fait|font|faut|pris|mis|vu|reçu|être|faire|\p{L}+(?:ait|aient|ons(?<!ions|ais?ons)|ez|èrent|[^i]er|[eo]ir|dre|ttre|uire|[^t]é|(?<!m)ent|isant|[^t]ant|ise|ède|ose|ouve|[^u]it|[^i]ir|ellement|alement)`;

export const conventions: StatedConventions = {
  proclitics: "c' ç' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu' quoiqu'",
  enclitics: '-t -je -tu -il -elle -on -nous -vous -ils -elles -ce -moi -toi -lui -leur -le -la -les -en -y',
  unsplit: "rendez-vous c'est-à-dire",
  abbreviations: 'MM Mme Mlle cf env av',
  spacedMarks: '; : ! ? « » %',
  contractions: `au=à+le aux=à+les du=de+le des=de+les auquel=à+lequel auxquels=à+lesquels auxquelles=à+lesquelles
    duquel=de+lequel desquels=de+lesquels desquelles=de+lesquelles`,
  wholeWords: new RegExp(`^(?:${BEFORE_ARTICLE}) des `, 'u'),
  shortForms: 'apr boul bd chap éd janv févr avr juil oct nov déc hab ste mgr pr réf tél suiv coll dir trad',
  leadingForms: 'M MM Me Mmes Mgr Pr av env',
  openers: 'cependant ensuite puis depuis ainsi pourtant enfin toutefois',
};
