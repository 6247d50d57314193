import type { MentionType } from '../../languages/mention-type.ts';
import type { ChargedLink, UnmatchedMention } from '../../project/analysis/analysis.ts';
import type { AnalysisFigures } from '../../project/analysis/figures.ts';
import type { Outline } from '../../project/corrections/fit.ts';
import type { DocumentCorrections } from '../../project/corrections/format.ts';
import type { LossReason, MentionSide, PlacementReason } from '../../project/outcome.ts';

/** The first part of a projection report's data. `ReportPart`s follow it. */
export interface ReportHeader {
  /** None in the report on a text that was resolved. */
  sources: string[];
  /** Where the coreference of each source, or else of the text, is from. */
  coreference: string[];
  target: string;
  signature: string;
  /** Those that the run applied. The parts show its result without them. */
  corrections: DocumentCorrections[];
  /** Those that it was given for documents of other shards. */
  otherCorrections: DocumentCorrections[];
  /** Present where there is gold. */
  figures?: Pick<AnalysisFigures, 'total' | 'types'>;
}

/** Documents, rows and mentions are numbered through all parts, from 0. */
export interface ReportPart {
  documents: ReportDocument[];
  rows: Row[];
  mentions: ShownMention[];
}

export interface ReportDocument extends Omit<Outline, 'sentences' | 'mentions'> {
  number: number;
  id: string;
  chains: Chain[];
  takesZeros: boolean;
  /** By the id of a correction that the run applied: what the run found of its mention, while that stays as it is. */
  corrected: Record<string, { time?: string; facts: Pick<ShownMention, 'type' | 'error' | 'unmatched'> }>;
}

/** An entity, in all texts at once. */
export interface Chain {
  /** What corrections call it; empty for an entity of the gold alone. */
  name: string;
  label: string;
  type?: string;
  /** The chains that are its split antecedents. */
  parts?: number[];
}

export type Role = 'source' | 'target' | 'gold';

/** Sentences that translate each other. Their nodes have places, which count through the row from 0. */
export interface Row {
  document: number;
  passages: Passage[];
  /** Three numbers a link: the places of its ends, and its probability in per cent. */
  links: number[];
}

/** A sentence. */
export interface Passage {
  role: Role;
  language?: string;
  /** In its document, from 1. */
  number: number;
  /** The place of its first node. */
  start: number;
  /** Its nodes' forms with tabs between them, each with the space that follows it. */
  forms: string;
  /** Its nodes' CoNLL-U ids, where some are empty nodes. */
  ids?: string[];
  /** By the id of each empty node, that of the word whose subject it is, if any. */
  zeros?: Record<string, string>;
  /** Multiword tokens as they are written, with the space after them, by their nodes' places in the passage. */
  tokens?: { first: number; last: number; form: string }[];
  speech?: Speech[];
}

/** Direct speech, by the place of its first word. */
export interface Speech {
  place: number;
  speaker?: string;
  addressee?: string;
  /** Only the order of the turns suggests its speaker. */
  isGuessed?: boolean;
  /** The file states its speaker, which a run never changes. */
  isGiven?: boolean;
}

export interface ShownError extends Pick<ChargedLink, 'kind' | 'factor'> {
  antecedent: string;
}

export interface ShownMention {
  /** A text for one that a correction added. */
  id: number | string;
  role: Role;
  row: number;
  /** Among the row's passages. */
  passage: number;
  places: number[];
  /** Among its document's chains. */
  chain: number;
  /** Absent for a mention that was added in the page. */
  type?: MentionType;
  /** Absent for a gold mention, and for one that the target already had. */
  reason?: PlacementReason | LossReason;
  confidence?: number;
  /** Of a projected mention: whose coreference gave it. */
  side?: MentionSide;
  /** Of a source mention: a resolver found it, and no annotation. */
  isResolved?: boolean;
  /** Of a resolved text's mention: those that the resolver weighed, the likeliest first. */
  antecedents?: { text: string; percent: number }[];
  /** The mentions that it was projected to or from. */
  partners: ShownMention['id'][];
  /** What corrections call a source mention. */
  origin?: string;
  error?: ShownError;
  unmatched?: UnmatchedMention['kind'];
}
