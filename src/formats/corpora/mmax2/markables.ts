import type { Faults } from '../../syntax/faults.ts';
import type { XmlElement } from '../../syntax/xml.ts';
import type { WordRange } from '../annotation/word-spans.ts';
import type { Level } from './project.ts';

export interface Markable {
  /** `level:id`, as a pointer from another level names it. */
  key: string;
  level: string;
  ranges: WordRange[];
  /** The value of its class attribute, or the keys that it points to; absent where it has no such attribute. */
  chain?: string;
  pointers?: string[];
  line: number;
  faults: Faults;
}

/** Each scheme names its own attributes. These are the names in use. */
const CLASS_ATTRIBUTE = /^(coref(erence)?_?(class|set|chain)|member)$/i;
const POINTER_ATTRIBUTE = /^((anaphor|coref)_?)?ante(cedent)?$|^pointer$/i;

export function markablesOf(level: Level, words: ReadonlyMap<string | undefined, number>): Markable[] {
  const { name, faults } = level;
  return level.markables.map((element) => {
    const pointers = attributeLike(element, POINTER_ATTRIBUTE)?.split(';').filter(Boolean);
    return {
      key: `${name}:${element.attributes.id}`,
      level: name,
      ranges: rangesOf(element, words, faults),
      chain: attributeLike(element, CLASS_ATTRIBUTE),
      pointers: pointers?.map((id) => (id.includes(':') ? id : `${name}:${id}`)),
      line: element.line,
      faults,
    };
  });
}

function attributeLike({ attributes }: XmlElement, names: RegExp): string | undefined {
  const value = Object.entries(attributes).find(([name]) => names.test(name))?.[1];
  return value?.replace(/^empty$|\s/g, '');
}

/** `word_1..word_3,word_7` is two ranges. */
function rangesOf(
  { attributes, line }: XmlElement,
  words: ReadonlyMap<string | undefined, number>,
  faults: Faults,
): WordRange[] {
  const { id, span = '' } = attributes;
  return span.split(',').map((fragment) => {
    const places = fragment.split('..').map((word) => {
      const place = words.get(word.trim());
      if (place !== undefined) return place;
      const cause = `the span of ${id} is dangling: the words file has no "${word}"`;
      throw faults.error(line, cause, 'check that the markables belong to these words');
    });
    const ends = [places[0], places[places.length - 1]];
    return [Math.min(...ends), Math.max(...ends)];
  });
}
