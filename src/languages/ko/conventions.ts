import type { StatedConventions } from '../text-conventions.ts';

export const conventions: StatedConventions = {
  reporting: /^(?:이?라[고며는]|하[고며는]|고|며)(?: |$)/u,
};
