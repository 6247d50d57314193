/** What a tectogrammatical node adds to its lexical word or, if it is generated, to an empty node. */
export interface DeepLayer {
  id: string;
  /** The id of the governing deep node; absent under the root. */
  parent?: string;
  lemma: string;
  functor: string;
  grammatemes: Readonly<Record<string, string>>;
}
