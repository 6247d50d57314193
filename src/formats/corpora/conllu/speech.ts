import type { Document, Node } from '../../../document/model.ts';
import { partyNames } from '../../../document/resolution.ts';
import { append } from '../../../support/collections.ts';
import { withAttributes } from './misc.ts';

const SPEECH_ATTRIBUTE = /^(?:Speaker|Addressee|Speech)=/;

/**
 * Each node's MISC with the resolver's utterances: `Speech=Start` and the parties on the first word, `Speech=End` on
 * the last, and `Speech=Whole` on an only word. A `# speaker` comment would be read back as a given speaker.
 */
export function miscWithSpeech({ resolution }: Document): (node: Node) => string {
  if (!resolution?.utterances) return ({ misc }) => misc;
  const names = partyNames(resolution.utterances);
  const attributes = new Map<Node, string[]>();
  for (const { first, last, kind, speaker, addressee } of resolution.utterances) {
    if (kind === 'given') continue;
    if (addressee) append(attributes, first, `Addressee=${names.get(addressee)}`);
    if (speaker) append(attributes, first, `Speaker=${names.get(speaker)}`);
    append(attributes, first, first === last ? 'Speech=Whole' : 'Speech=Start');
    if (first !== last) append(attributes, last, 'Speech=End');
  }
  return (node) => {
    const others = node.misc.split('|').filter((pair) => !SPEECH_ATTRIBUTE.test(pair));
    return withAttributes(others.join('|') || '_', attributes.get(node));
  };
}
