import type { Document, Entity, Mention, Node } from '../../document/model.ts';
import type { Naming } from '../../languages/language.ts';
import { typologyOf } from '../../languages/registry.ts';
import type { Span } from '../../text/given-text.ts';
import { coreOf, kindOf, mostTelling, thirdPersonUse } from './naming.ts';

export interface Replacement extends Span {
  to: string;
}

interface Pronoun {
  entity: Entity;
  isPossessive: boolean;
}

/** Names a document's entities, and words the replacement of each third-person pronoun. */
export class Names {
  private readonly naming: Naming;
  private readonly pronouns = new Map<Node, Pronoun>();
  private readonly phrases = new Map<Entity, string | undefined>();

  constructor(
    private readonly document: Document,
    private readonly text: string,
    private readonly spanOf: (nodes: readonly Node[]) => Span,
  ) {
    this.naming = typologyOf(document.language).naming ?? {};
    for (const entity of document.entities) {
      for (const mention of entity.mentions.filter(({ nodes }) => nodes.length === 1)) {
        const use = thirdPersonUse(document, mention);
        if (use) this.pronouns.set(mention.head, { entity, isPossessive: use === 'possessive' });
      }
    }
  }

  nameOf(entity: Entity): string {
    const mention = mostTelling(this.document, entity);
    const parts = this.names(mention) ? undefined : entity.splitAntecedents;
    if (parts?.length) return this.joined(parts.map((part) => this.written(mostTelling(this.document, part))));
    return this.written(mention);
  }

  replacements(): Replacement[] {
    return [...this.pronouns.keys()].flatMap((word) => this.replacementOf(word) ?? []);
  }

  private replacementOf(word: Node, keepsCapital = true): Replacement | undefined {
    const pronoun = this.pronouns.get(word);
    const phrase = pronoun && this.phraseOf(pronoun.entity);
    if (!pronoun || !phrase) return undefined;
    const span = this.spanOf([word]);
    const own = this.text.slice(span.start, span.end);
    // A pronoun that has merged with its neighbour has no letters of its own.
    if (own.normalize().toLowerCase() !== word.form.toLowerCase()) return undefined;
    const to = pronoun.isPossessive ? (this.naming.possessive?.(phrase) ?? `${own} [${phrase}]`) : phrase;
    const isJoined = (sign = ''): boolean => /[\p{sc=Latin}\p{sc=Cyrillic}]/u.test(sign);
    const [before, after] = [this.text[span.start - 1], this.text[span.end]].map((sign) => (isJoined(sign) ? ' ' : ''));
    return {
      ...span,
      to:
        before +
        (keepsCapital && /^\p{Lu}/u.test(own) ? to.replace(/^./u, (first) => first.toUpperCase()) : to) +
        after,
    };
  }

  /** The name as it reads in the middle of a later sentence. None where only pronouns stand for the entity. */
  private phraseOf(entity: Entity): string | undefined {
    if (this.phrases.has(entity)) return this.phrases.get(entity);
    // A name may hold a pronoun of its own entity: "a man and his dog".
    this.phrases.set(entity, undefined);
    const mention = mostTelling(this.document, entity);
    const parts = entity.splitAntecedents?.map((part) => this.phraseOf(part)) ?? [];
    const together = parts.length > 0 && !parts.includes(undefined) ? this.joined(parts as string[]) : undefined;
    const phrase = this.names(mention) ? this.reworded(mention) : together;
    this.phrases.set(entity, phrase);
    return phrase;
  }

  private reworded(mention: Mention): string {
    const core = coreOf(this.document, mention);
    const span = this.spanOf(core);
    const inner = core.flatMap((word) => this.replacementOf(word, false) ?? []);
    const phrase = replaced(this.text, inner, span).replace(/\s+/g, ' ');
    const [first] = core;
    const { capitalizesNouns } = typologyOf(this.document.language);
    const isCommon = ['DET', 'PRON', 'NUM', 'ADJ', ...(capitalizesNouns ? [] : ['NOUN'])].includes(first.upos);
    const keepsCapital =
      inner[0]?.start === span.start ||
      /^.\p{Lu}/u.test(phrase) ||
      !(isCommon || /^the$/i.test(first.form)) ||
      (first.upos !== 'DET' && kindOf(this.document, mention) === 'name');
    const cased = keepsCapital ? phrase : phrase.replace(/^./u, (letter) => letter.toLowerCase());
    return cased.replace(/^\p{L}+(?= )/u, (article) => this.naming.definite?.[article.toLowerCase()] ?? article);
  }

  private names(mention: Mention): boolean {
    const kind = kindOf(this.document, mention);
    return kind === 'name' || kind === 'noun' || (kind === 'other' && !/^(VERB|AUX)$/.test(mention.head.upos));
  }

  private written(mention: Mention): string {
    const core = coreOf(this.document, mention);
    const { start, end } = this.spanOf(core.length > 0 ? core : mention.nodes);
    return this.text.slice(start, end).replace(/\s+/g, ' ');
  }

  private joined(names: readonly string[]): string {
    const { and } = this.naming;
    return and ? `${names.slice(0, -1).join(', ')} ${and} ${names.at(-1)}` : names.join(', ');
  }
}

/** A stretch of the text, or all of it, with replacements. Of two that overlap, the first is made. */
export function replaced(text: string, replacements: readonly Replacement[], within?: Span): string {
  let [result, cursor] = ['', within?.start ?? 0];
  for (const { start, end, to } of replacements.toSorted((a, b) => a.start - b.start)) {
    if (start < cursor) continue;
    result += text.slice(cursor, start) + to;
    cursor = end;
  }
  return result + text.slice(cursor, within?.end);
}
