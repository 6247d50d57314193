import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  proclitics: "c' ç' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu' quoiqu'",
  enclitics: '-t -je -tu -il -elle -on -nous -vous -ils -elles -ce -moi -toi -lui -leur -le -la -les -en -y',
  unsplit: "rendez-vous c'est-à-dire",
  abbreviations: 'MM Mme Mlle cf env av',
  spacedMarks: '; : ! ? « » %',
};
