import { mentionText } from '../document/coreference.ts';
import type { Document } from '../document/model.ts';
import { AntecedeError, located } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import type { Matching, MatchOptions } from './matching.ts';
import type { ScoredSide } from './side.ts';

const MOST_SHARED_SPANS = 5;

/** Notices what makes a score mean less than it seems to. */
export class Doubts {
  private sharedSpans = 0;
  private keyHasCoreference = false;
  private readonly key = new Census();
  private readonly response = new Census();

  constructor(private readonly reporter: Reporter) {}

  inspect(key: Document, response: Document, matching: Matching): void {
    this.key.add(key, matching.key);
    this.response.add(response, matching.response);
    this.reportSharedSpans(key, matching.key);
    this.reportSharedSpans(response, matching.response);
  }

  /** For a document that another shard scores. */
  passBy({ entities }: Document): void {
    this.keyHasCoreference ||= entities.length > 0;
  }

  /** A score of 0 against a key without coreference says nothing about the response. */
  checkKey(file: string): void {
    if (this.keyHasCoreference || this.key.hasMentions) return;
    throw new AntecedeError('BAD_FORMAT', 'the key has no coreference', {
      file,
      hint: 'give the annotated file first, and name its format with { keyFormat } if it was read as plain text',
    });
  }

  finish(keyFile: string, responseFile: string, { match = 'head' }: MatchOptions): void {
    const warn = (file: string, message: string): void => this.reporter.warn(located({ file }, message));
    for (const [name, file, census] of [
      ['key', keyFile, this.key],
      ['response', responseFile, this.response],
    ] as const) {
      if (!census.hasMentions) warn(file, `the ${name} has no coreference`);
      else if (!census.hasScored) {
        warn(file, `the ${name} has only singletons, which are left out of the score; { singletons } keeps them`);
      } else if (!census.hasLinks) {
        warn(
          file,
          `the ${name} has only singletons and so no links: MUC is 0, which lowers the CoNLL score by a third`,
        );
      }
    }
    const consequence = 'so the first word of each mention counts as its head';
    if (match !== 'exact' && this.key.lacksHeads) {
      warn(keyFile, `the key has no mention heads, ${consequence}; use { match: 'exact' }`);
    } else if (match === 'head' && this.response.lacksHeads) {
      warn(
        responseFile,
        `the response has no mention heads, ${consequence}; use { match: 'partial' } or { match: 'exact' }`,
      );
    }
  }

  private reportSharedSpans(document: Document, side: ScoredSide): void {
    for (const [first, second] of side.copies.values()) {
      if (!second || ++this.sharedSpans > MOST_SHARED_SPANS) continue;
      const owners = [first, second].map(({ entity }) => side.sources[entity].id).join(' and ');
      const place = { file: document.file, line: document.sentences[first.mention.head.sentence].line };
      const more = this.sharedSpans === MOST_SHARED_SPANS ? '; further such spans are not shown' : '';
      this.reporter.warn(located(place, `the same span belongs to ${owners}: "${mentionText(first.mention)}"${more}`));
    }
  }
}

class Census {
  hasMentions = false;
  hasScored = false;
  hasLinks = false;
  private hasHeads = false;
  private hasPhrases = false;

  /** A mention of one node needs no head. */
  get lacksHeads(): boolean {
    return this.hasPhrases && !this.hasHeads;
  }

  add(document: Document, { mentions, entities }: ScoredSide): void {
    this.hasMentions ||= document.entities.length > 0;
    this.hasScored ||= mentions.length > 0;
    this.hasLinks ||= mentions.length > entities.length;
    this.hasPhrases ||= mentions.some(({ nodes }) => nodes.length > 1);
    this.hasHeads ||= mentions.some(({ nodes, mention }) => nodes.length > 1 && mention.headOrigin !== 'placeholder');
  }
}
