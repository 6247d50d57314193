import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  proclitics: "l' d' m' t' s' n'",
  enclitics: "'l 'ls 'm 'n 'ns 's 't -hi -ho -la -les -li -lo -los -me -ne -nos -se -te",
};
