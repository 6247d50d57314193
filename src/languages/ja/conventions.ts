import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  reporting: /^(?:と(?!ころ|ても|にかく|き)|って|など|[のをがはにも](?![しう]))/u,
};
