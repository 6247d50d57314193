import { located } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import type { Resolver } from './resolver.ts';
import { resolvePronouns } from './rules/resolver.ts';

/** The rules for English pronouns. They give no singletons and no probabilities. */
export function ruleResolver(reporter: Reporter): Resolver {
  const warned = new Set<string>();
  function warnOnce(message: string): void {
    if (!warned.has(message)) reporter.warn(message);
    warned.add(message);
  }
  return {
    description: 'rules',
    async resolve(document, { singletons, scheme } = {}) {
      const { language = 'en', file } = document;
      if (language !== 'en')
        warnOnce(located({ file }, `the text seems to be in "${language}", but only English pronouns are resolved`));
      if (singletons) warnOnce("the rules find no singletons; { resolver: 'learned' } does");
      if (scheme) warnOnce("the rules know no schemes; { resolver: 'learned' } does");
      return { ...resolvePronouns(document), resolution: { resolver: 'rules', candidates: new Map() } };
    },
  };
}
