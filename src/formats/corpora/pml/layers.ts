import { dirname, isAbsolute, join } from 'node:path';
import type { Reporter } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { childNamed, childText, readXmlRecords, type XmlElement } from '../../syntax/xml.ts';
import { requireCompanion } from '../files/companions.ts';
import { referredId } from '../prague/lists.ts';

type LayerName = 'tdata' | 'adata' | 'mdata' | 'wdata';

/** One of the four files of a PDT document. They are short, so each is read whole. */
export class Layer {
  /** Its trees, or its words, by id and in order. */
  readonly records: Map<string, XmlElement> = new Map();
  readonly faults: Faults;
  language: string | undefined;
  private head: XmlElement | undefined;

  private constructor(
    file: string,
    private readonly reporter: Reporter,
  ) {
    this.faults = new Faults(file, reporter);
  }

  static async read(file: string, root: LayerName, reporter: Reporter): Promise<Layer> {
    const layer = new Layer(file, reporter);
    const isRecord = (name: string, above: readonly string[], { id }: XmlElement['attributes']): boolean =>
      name === 'trees' ? id !== undefined : ['head', 'meta', 'm', 'w'].includes(name) || above[1] === 'trees';
    for await (const record of readXmlRecords({ root, isRecord }, layer.faults)) layer.add(record);
    return layer;
  }

  private add(record: XmlElement): void {
    const { id = '' } = record.attributes;
    if (record.name === 'head') this.head = record;
    else if (record.name === 'meta') this.language = childText(record, 'lang') || undefined;
    else if (!this.records.has(id)) this.records.set(id, record);
    else throw this.faults.error(record.line, `two elements have the id "${id}"`, 'give each its own id');
  }

  /** Reads the file that the header names. */
  async below(name: LayerName): Promise<Layer> {
    const { file } = this.faults;
    const reference = childNamed(this.head, 'references')?.children.find(({ attributes }) => attributes.name === name);
    const href = reference?.attributes.href;
    if (!href) throw this.faults.error(this.head?.line ?? 1, `the header names no ${name} file`, 'add its <reffile>');
    const named = isAbsolute(href) ? href : join(dirname(file), href);
    const path = requireCompanion(named, `the ${name[0]}-layer file`, { file, line: reference.line });
    return Layer.read(path, name, this.reporter);
  }

  /** The record of the layer `below` that a reference in this layer names. */
  follow(reference: XmlElement, below: Layer): XmlElement {
    const record = below.records.get(referredId(reference));
    if (record) return record;
    const cause = `the reference to ${reference.text} is dangling: ${below.faults.file} has no such id`;
    throw this.faults.error(reference.line, cause, 'check that the layer files are of the same document and release');
  }

  required(element: XmlElement, name: string): XmlElement {
    const child = childNamed(element, name);
    if (child) return child;
    throw this.faults.error(element.line, `${element.attributes.id} has no <${name}>`, 'add the reference');
  }
}
