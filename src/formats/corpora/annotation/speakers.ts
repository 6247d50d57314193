import type { Sentence } from '../../../document/model.ts';
import { parseComment } from '../conllu/comments.ts';
import { columnText } from './columns.ts';

/** Resolvers use speakers as a feature. They are kept as CorefUD's corpora do, in a comment of the sentence. */
export function setSpeaker(sentence: Sentence, speaker: string | undefined): void {
  if (speaker && !/^[-_*\s]*$/.test(speaker)) sentence.comments = [`# speaker = ${columnText(speaker)}`];
}

export function speakerOf({ comments }: Sentence): string {
  return comments.map(parseComment).find(([key]) => key === 'speaker')?.[1] || '-';
}
