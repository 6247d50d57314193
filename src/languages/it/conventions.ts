import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  proclitics: "l' d' c' m' t' s' v' un' all' dall' dell' nell' sull' quell' quest' anch' com' cos' dov'",
  abbreviations: 'Sig sig Dott dott ecc pag',
};
