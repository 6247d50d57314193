import type { Document } from '../document/model.ts';
import { AntecedeError } from '../support/errors.ts';

/** Annotation is never overwritten unasked. `role` is what the message calls the text. */
export function refuseCoreference({ entities, sentences, file }: Document, role: 'file' | 'target'): void {
  if (entities.length === 0) return;
  const merge = role === 'target' ? ", or { existing: 'merge' } to add to it" : '';
  throw new AntecedeError('EXISTING_ANNOTATION', `the ${role} already has coreference`, {
    file,
    line: sentences[entities[0].mentions[0].head.sentence].line,
    hint: `give { existing: 'replace' } to discard it${merge}`,
  });
}

export function refuseTrees({ sentences, file }: Document): void {
  const parsed = sentences.find(({ syntax }) => syntax !== 'placeholder');
  if (!parsed) return;
  const hint = "give { existing: 'replace' } to discard them";
  throw new AntecedeError('EXISTING_ANNOTATION', 'the file already has trees', { file, line: parsed.line, hint });
}
