import type { Document, Mention } from '../document/model.ts';
import { isEmptyNode } from '../document/node.ts';
import { deepMentionType } from './deep-mention-type.ts';
import { listedType } from './listed-mention-type.ts';
import type { MentionType } from './mention-type.ts';
import { taggedType, zeroType } from './tagged-mention-type.ts';
import { isTagged } from './word-kind.ts';

/** The type of a mention, by the best evidence that its head has. The head must not be a placeholder. */
export function mentionType(document: Document, mention: Mention): MentionType {
  const { head } = mention;
  const deep = deepMentionType(document, head);
  if (deep) return deep;
  if (isEmptyNode(head)) return zeroType(document.sentences[head.sentence], head);
  return (isTagged(head) ? taggedType(head) : undefined) ?? listedType(document, mention);
}
