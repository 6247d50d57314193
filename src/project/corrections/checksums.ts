import { createHash } from 'node:crypto';
import { sentenceForms } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';

const CHECKSUM_LENGTH = 12;

/** Changes with the words and the sentence breaks, and with nothing else. */
export function checksumOf(sentences: readonly (readonly string[])[]): string {
  const hash = createHash('sha256');
  for (const forms of sentences) hash.update(`${forms.join('\t')}\n`);
  return hash.digest('hex').slice(0, CHECKSUM_LENGTH);
}

export function documentChecksum(document: Document): string {
  return checksumOf(sentenceForms(document));
}
