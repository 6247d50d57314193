import type { Sentence } from '../../../document/model.ts';
import type { Resolution } from '../../../document/resolution.ts';
import { parseComment } from './comments.ts';

/** Comments that mark what a model supplied: one on each parsed sentence, and one at the start of a resolved document. */
const SYNTAX_MARK = '# syntax = predicted';
const RESOLVER = /^predicted \((learned|rules)\)$/;

type Header = ReadonlyMap<string, string>;

export function hasPredictedSyntax(header: Header): boolean {
  return header.get('syntax') === 'predicted';
}

/** A file keeps the resolver's name, but not its doubts. */
export function statedResolution(header: Header): Resolution | undefined {
  const resolver = RESOLVER.exec(header.get('coreference') ?? '')?.[1] as Resolution['resolver'] | undefined;
  return resolver && { resolver, candidates: new Map() };
}

export function resolutionMark({ resolver }: Resolution): string {
  return `# coreference = predicted (${resolver})`;
}

export function isResolutionMark(comment: string): boolean {
  const [key, value] = parseComment(comment);
  return key === 'coreference' && RESOLVER.test(value);
}

/** The sentence's comments, with the mark if its tree is predicted, and without it if a given tree has replaced that. */
export function withSyntaxMark({ comments, syntax }: Sentence): readonly string[] {
  const isMarked = comments.some(isSyntaxMark);
  if (syntax === 'predicted' && !isMarked) return [...comments, SYNTAX_MARK];
  return syntax === 'given' && isMarked ? comments.filter((comment) => !isSyntaxMark(comment)) : comments;
}

function isSyntaxMark(comment: string): boolean {
  return comment.endsWith('predicted') && hasPredictedSyntax(new Map([parseComment(comment)]));
}
