import type { DeepLayer, TreexOrigin } from './deep.ts';
import type { Resolution } from './resolution.ts';

/** A word or an empty node. Text fields are CoNLL-U's columns, with `_` for an absent value. */
export interface Node {
  /** The index of its sentence in the document. */
  readonly sentence: number;
  /** A word's number, from 1. For an empty node, the number of the word before it, or 0. */
  readonly ord: number;
  /** 0 for a word, k for the empty node `ord.k`. */
  readonly emptyOrd: number;
  form: string;
  lemma: string;
  upos: string;
  xpos: string;
  feats: string;
  /** The `ord` of the governing word, 0 for the root, null if not stated. Empty nodes state theirs in `deps`. */
  parent: number | null;
  deprel: string;
  deps: string;
  /** MISC without Entity, Bridge and SplitAnte, which live in the document's entities. */
  misc: string;
  /** MISC as it was read, where it held coreference. For the CoNLL-U writer alone. */
  miscAsRead?: string;
  deep?: DeepLayer;
}

/** One written token that stands for the words `first` to `last`, such as French "du". */
export interface MultiwordToken {
  first: number;
  last: number;
  form: string;
  feats: string;
  misc: string;
}

/** The part of a sentence that stands on one line of its file. */
export interface LinePiece {
  line: number;
  /** Where the line's text starts in the sentence's. It is negative where the sentence starts in mid-line. */
  start: number;
  /** White space at the start of the line that the sentence leaves out. */
  indent: number;
}

/** What a file states about a stretch of a segment: a unit of XLIFF or TMX, a row, a cue, or one voice in a cue. */
export interface FileUnit {
  /** Where it starts in the segment, in UTF-16 units. */
  start: number;
  /** The file's own id for it. */
  id?: string;
  /** Why it must not be edited, such as "the unit is approved". */
  lock?: string;
  speaker?: string;
  /** A dash or a new voice shows that someone else begins to speak. */
  startsTurn?: boolean;
}

/** A segment's text, and for each of its UTF-16 units the offset in the file. */
export interface PlacedLine {
  text: string;
  places: readonly number[];
}

/** The `places` of a segment, and the segments that release 0.2.0 read in its stead. */
export interface FormerReading extends Pick<PlacedLine, 'places'> {
  lines: readonly PlacedLine[];
}

export interface Sentence {
  id: string;
  /** May be none: an empty line of a translation is a sentence. */
  words: readonly Node[];
  /** Words and empty nodes, in order. */
  nodes: readonly Node[];
  multiwordTokens: readonly MultiwordToken[];
  /** A placeholder tree only makes the file valid, and must not be read as syntax. The others have no cycle. */
  syntax: 'given' | 'predicted' | 'placeholder';
  /** CoNLL-U comment lines, `#` included. */
  comments: readonly string[];
  /** Where it starts in its file, from 1. */
  line: number;
  /** Where it stands, if it was cut from running text. */
  pieces?: readonly LinePiece[];
  /** Those of its whole segment, in a file of segments. */
  units?: readonly FileUnit[];
  /** On the first sentence of a segment, where the reader was asked for it. */
  former?: FormerReading;
}

export interface Bridge {
  antecedent: Entity;
  /** Empty if not stated. */
  relation: string;
}

export interface Mention {
  /** In order and within one sentence; there may be gaps. */
  readonly nodes: readonly Node[];
  readonly head: Node;
  /** A placeholder head is the first node, where the file states none. */
  readonly headOrigin: 'given' | 'inferred' | 'placeholder';
  /** Direct antecedents, where the format states them. Several may lie in several entities. */
  antecedents?: readonly Mention[];
  /** Further fields of the CorefUD bracket by name, such as `other` or `infstat`, still percent-encoded. */
  fields?: Readonly<Record<string, string>>;
  bridges?: readonly Bridge[];
}

export interface Entity {
  /** Unique in the corpus and legal in CorefUD: see `entityId`. */
  id: string;
  /** CorefUD's `etype`, or empty. */
  type: string;
  /** In the order of `compareMentions`. */
  mentions: readonly Mention[];
  splitAntecedents?: readonly Entity[];
}

export interface Document {
  /** Empty if the file gives none. */
  id: string;
  /** Its place in the whole input, from 0. */
  index: number;
  file: string;
  /** Where CoNLL-2012 would put it, if its file says so: `cctv_0000_2` in JSON is part 2 of `cctv_0000`. */
  part?: { name: string; number: number };
  /** The file has running text with character offsets, so its reader found the words. */
  wordsAreGuessed?: boolean;
  /** An ISO 639 code, two letters where there is one. */
  language?: string;
  sentences: readonly Sentence[];
  /** Never changed in place: new annotation is a new array. */
  entities: readonly Entity[];
  /** Set where a resolver, and not the file, supplied `entities`. */
  resolution?: Resolution;
  /** Set by the CoNLL-U reader. While `entities` is the array that was read, the writer gives the same bytes back. */
  conllu?: { entities: readonly Entity[]; fields: readonly string[] };
  /** Set by the Treex reader, for the stored alignment and for writing back. */
  treex?: TreexOrigin;
}
