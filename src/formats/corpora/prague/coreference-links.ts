import { childNamed, type XmlElement } from '../../syntax/xml.ts';
import { listNamed, referredId } from './lists.ts';

/** An id that is named at a line. */
export interface Reference {
  id: string;
  line: number;
}

export interface CoreferenceLinks {
  antecedents: Reference[];
  /** All of them are grammatical, none textual. */
  grammatical: boolean;
}

/** Marks the anaphor of a grammatical link, in the `other` field of its mention. */
export const GRAMMATICAL = 'link:gram';

/** The elements of a t-node that hold coreference. */
export const COREFERENCE_ELEMENTS: readonly string[] = ['coref_gram.rf', 'coref_text.rf', 'coref_text'];

export function coreferenceLinksOf(node: XmlElement): CoreferenceLinks {
  const grammatical = listNamed(node, 'coref_gram.rf');
  const typed = listNamed(node, 'coref_text').flatMap((link) => childNamed(link, 'target_node.rf') ?? []);
  const all = [...grammatical, ...listNamed(node, 'coref_text.rf'), ...typed];
  return { antecedents: all.map(referenceIn), grammatical: all.length === grammatical.length };
}

export function referenceIn(element: XmlElement): Reference {
  return { id: referredId(element), line: element.line };
}
