import { compareMentions } from '../../../document/coreference.ts';
import type { Document, Entity, Mention, Node, Sentence } from '../../../document/model.ts';
import type { Faults } from '../../syntax/faults.ts';
import { type BracketedMention, parseBrackets } from './brackets.ts';
import { STANDARD_FIELDS, standardName, takeUnknownHead } from './fields.ts';
import type { AnnotatedNode } from './token-reader.ts';

/** Reuse of an id is noticed among this many, so that memory does not grow with the file. */
const REMEMBERED_IDS = 50_000;

interface GrowingEntity extends Entity {
  mentions: Mention[];
}

/** Collects the entities of one document after another. */
export class EntityReader {
  private declared = STANDARD_FIELDS;
  private fields: readonly string[] | undefined;
  /** GUM's `GRP` ids start again in each document. */
  private idsAreLocal = false;
  private entities = new Map<string, GrowingEntity>();
  private firstLines = new Map<string, number>();
  private links: { node: Node; annotation: AnnotatedNode }[] = [];
  private splitLines = new Map<Entity, number>();
  private readonly earlierDocuments = new Map<string, string>();

  constructor(private readonly faults: Faults) {}

  get isDeclared(): boolean {
    return this.fields !== undefined;
  }

  declareFields(declaration: string, line: number): void {
    this.declared = declaration.split('-');
    this.idsAreLocal = this.declared.includes('GRP');
    this.fields = this.declared.map(standardName);
    if (!this.fields.includes('eid')) {
      throw this.faults.error(line, 'global.Entity has no eid field', `declare ${STANDARD_FIELDS.join('-')}`);
    }
  }

  readSentence(sentence: Sentence, annotated: readonly AnnotatedNode[]): void {
    if (annotated.length === 0) return;
    if (!this.fields) {
      this.faults.warn(annotated[0].line, `global.Entity is missing, so ${STANDARD_FIELDS.join('-')} is assumed`);
      this.fields = STANDARD_FIELDS;
    }
    for (const mention of parseBrackets(sentence, annotated, this.fields, this.faults)) this.add(mention, this.fields);
    for (const annotation of annotated) {
      if (annotation.Bridge || annotation.SplitAnte)
        this.links.push({ node: sentence.nodes[annotation.position], annotation });
    }
  }

  endDocument(id: string, index: number): NonNullable<Document['conllu']> {
    const entities = [...this.entities.values()];
    for (const entity of entities) entity.mentions.sort(compareMentions);
    entities.sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));
    for (const { node, annotation } of this.links) this.link(node, annotation);
    this.checkSplitAntecedents();
    for (const entity of entities) {
      if (this.idsAreLocal || this.isReused(entity.id, id || `number ${index + 1}`))
        entity.id = `d${index + 1}.${entity.id}`;
    }
    return { entities, fields: this.declared };
  }

  startDocument(): void {
    this.entities = new Map();
    this.firstLines = new Map();
    this.links = [];
    this.splitLines = new Map();
  }

  private add({ id, values, nodes, line }: BracketedMention, names: readonly string[]): void {
    let entity = this.entities.get(id);
    if (!entity) {
      entity = { id, type: '', mentions: [] };
      this.entities.set(id, entity);
      this.firstLines.set(id, line);
    }
    const type = values[names.indexOf('etype')];
    entity.type ||= type ?? '';
    if (type && type !== entity.type) {
      this.faults.warn(line, `entity ${id} has the two types ${entity.type} and ${type}, and CorefUD allows one`);
    }
    const stated = values[names.indexOf('head')];
    const head = stated ? nodes[Number(stated) - 1] : nodes[0];
    if (!head) {
      throw this.faults.error(
        line,
        `head index ${stated} is outside the ${nodes.length === 1 ? 'one' : nodes.length}-word mention of ${id}`,
        'count the head from 1 within the mention, and check the order of fields in global.Entity',
      );
    }
    let fields: Record<string, string> | undefined;
    for (let position = 0; position < values.length; position++) {
      const name = names[position];
      if (!values[position] || name === 'eid' || name === 'etype' || name === 'head') continue;
      fields ??= {};
      fields[name] = values[position];
    }
    const isGiven = !takeUnknownHead(fields) && stated;
    entity.mentions.push({ nodes, head, headOrigin: isGiven ? 'given' : 'placeholder', fields });
  }

  private link(node: Node, annotation: AnnotatedNode): void {
    for (const { antecedent, anaphor, relation } of this.parseLinks('Bridge', annotation)) {
      const mention = anaphor.mentions.find(({ nodes }) => nodes[0] === node);
      if (mention) mention.bridges = [...(mention.bridges ?? []), { antecedent, relation }];
      else this.faults.warn(annotation.line, `Bridge is not on the first word of a mention of ${anaphor.id}`);
    }
    for (const { antecedent, anaphor } of this.parseLinks('SplitAnte', annotation)) {
      anaphor.splitAntecedents = [...new Set([...(anaphor.splitAntecedents ?? []), antecedent])];
      this.splitLines.set(anaphor, annotation.line);
    }
  }

  private checkSplitAntecedents(): void {
    for (const [{ id, splitAntecedents }, line] of this.splitLines) {
      if (splitAntecedents?.length !== 1) continue;
      this.faults.warn(line, `SplitAnte gives ${id} only one antecedent, and CorefUD wants two or more`);
    }
  }

  private *parseLinks(
    key: 'Bridge' | 'SplitAnte',
    { line, [key]: value }: AnnotatedNode,
  ): Generator<{ antecedent: Entity; anaphor: Entity; relation: string }> {
    for (const link of value ? value.split(',') : []) {
      const [, from, to, relation = ''] = /^([^<:]+)<([^<:]+)(?::(.*))?$/.exec(link) ?? [];
      if (!from) throw this.faults.error(line, `${key} has the malformed link "${link}"`, 'write ANTECEDENT<ANAPHOR');
      const antecedent = this.entities.get(from);
      const anaphor = this.entities.get(to);
      if (!antecedent || !anaphor)
        this.faults.warn(line, `${key} names ${antecedent ? to : from}, which has no mention`);
      else if (antecedent === anaphor) this.faults.warn(line, `${key} links ${from} to itself`);
      else yield { antecedent, anaphor, relation };
    }
  }

  private isReused(id: string, document: string): boolean {
    const earlier = this.earlierDocuments.get(id);
    if (earlier !== undefined) {
      this.faults.warn(this.firstLines.get(id) ?? 0, `entity id ${id} is used in documents ${earlier} and ${document}`);
    } else if (this.earlierDocuments.size < REMEMBERED_IDS) {
      this.earlierDocuments.set(id, document);
    }
    return earlier !== undefined;
  }
}
