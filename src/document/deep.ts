/** What a tectogrammatical node adds to its lexical word or, if it is generated, to an empty node. */
export interface DeepLayer {
  id: string;
  /** The id of the governing deep node; absent under the root. */
  parent?: string;
  /** The ids of the nodes that govern it in meaning, which look through coordinations and appositions. */
  effectiveParents: readonly string[];
  /** The `t_lemma`, such as `#PersPron`. */
  lemma: string;
  functor: string;
  /** Empty if not stated. */
  formeme: string;
  grammatemes: Readonly<Record<string, string>>;
  /** It is a member of the coordination or apposition above it. */
  member: boolean;
  /** Some layer of the file marks it as a name, or as part of one. */
  name: boolean;
}

/** An alignment link as Treex stores it: on one of its two nodes, which ids name. */
export interface StoredLink {
  layer: 'words' | 'deep';
  from: string;
  to: string;
  /** A dotted set, such as `gdfa.int`. */
  type: string;
}

/** Where a document lies in its Treex file. */
export interface TreexOrigin {
  /** The language and any selector, such as `cs` or `en_ref`. */
  zone: string;
  /** The place of its first bundle in the file, from 0. Each sentence is one bundle. */
  firstBundle: number;
  /** For each sentence, the ids of its words and the alignment links that its own nodes bear. */
  bundles: readonly { wordIds: readonly string[]; links: readonly StoredLink[] }[];
}
