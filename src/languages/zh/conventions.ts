import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  reporting: /^[^，。！？：“”「」"]{0,12}(?:[说說问問喊叫答想]|(?<![知味街难難])道)[着著]?\s*(?:[，。]|$)/u,
};
