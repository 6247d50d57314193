import { located } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import type { Resolver } from './resolver.ts';
import { resolvePronouns } from './rules/resolver.ts';

/** The rules for English pronouns. They give no singletons and no probabilities. */
export function ruleResolver(reporter: Reporter): Resolver {
  let hasWarned = false;
  return {
    description: 'rules',
    async resolve(document) {
      const { language = 'en', file } = document;
      if (language !== 'en' && !hasWarned) {
        reporter.warn(
          located({ file }, `the text seems to be in "${language}", but only English pronouns are resolved`),
        );
        hasWarned = true;
      }
      return { ...resolvePronouns(document), resolution: { resolver: 'rules', candidates: new Map() } };
    },
  };
}
