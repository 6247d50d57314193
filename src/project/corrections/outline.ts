import { mentionText } from '../../document/coreference.ts';
import type { Mention, Sentence } from '../../document/model.ts';
import { enhancedDependencies, isEmptyNode, nodeId } from '../../document/node.ts';
import type { Projection } from '../outcome.ts';
import { documentChecksum } from './checksums.ts';
import type { Outline } from './fit.ts';
import type { Span } from './format.ts';
import { formerSplittings, respelledMentions } from './former-words.ts';
import { chainNames, entityLabels } from './names.ts';

/** By the id of each empty node, that of the word whose subject it is, if any. */
export function zerosOf({ nodes }: Sentence): Record<string, string> | undefined {
  const zeros = nodes.filter(isEmptyNode).map((node) => {
    const subject = enhancedDependencies(node).find(({ relation }) => relation.startsWith('nsubj'));
    return [nodeId(node), subject?.parent ?? ''];
  });
  return zeros.length > 0 ? Object.fromEntries(zeros) : undefined;
}

export function namesOf(projection: Projection): Omit<Outline, 'sentences' | 'mentions'> {
  const { target, pairs } = projection;
  return {
    checksum: documentChecksum(target),
    earlier: formerSplittings(target),
    respelled: [target, ...pairs.map(({ source }) => source)].flatMap(respelledMentions),
    entities: entityLabels(projection),
  };
}

export function outlineOf(projection: Projection): Outline {
  const { target, pairs } = projection;
  const names = chainNames(projection);
  const spanOf = (mention: Mention): Span => ({
    sentence: mention.head.sentence + 1,
    nodes: mention.nodes.map(nodeId).join(' '),
    text: mentionText(mention),
  });
  const mentions = [target, ...pairs.map(({ source }) => source)].flatMap((text) =>
    text.entities.flatMap((entity) =>
      entity.mentions.map((mention) => ({
        entity: names.get(entity) ?? '',
        text: mentionText(mention),
        span: text === target ? spanOf(mention) : undefined,
      })),
    ),
  );
  const sentences = target.sentences.map((sentence) => ({ words: sentence.words.length, zeros: zerosOf(sentence) }));
  return { ...namesOf(projection), sentences, mentions };
}
