import type { Sentence } from '../../document/model.ts';
import { tagsOf } from './english.ts';

const IRREGULAR = new Set(
  `was were had did went came said told saw took gave got made knew thought bought brought caught paid lost found left
  felt kept met ran sat stood spoke wrote won sold sent fell grew threw drove ate drank began became broke heard held`.split(
    /\s+/,
  ),
);

/** Whether an English sentence has a verb in the simple past. After an auxiliary, the same form is a participle. */
export function hasSimplePast(sentence: Sentence): boolean {
  const tags = tagsOf(sentence);
  return sentence.words.some(({ form }, at) => {
    const followsSubject = /^(?:PRON|NOUN|PROPN)$/.test(tags[at - 1]);
    return followsSubject && (IRREGULAR.has(form) || (tags[at] === 'VERB' && form.endsWith('ed')));
  });
}
