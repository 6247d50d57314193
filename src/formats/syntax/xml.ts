import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { readXmlChunks } from '../../support/xml-input.ts';
import type { Faults } from './faults.ts';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: XmlElement[];
  /** Of an element without children; trimmed. */
  text: string;
  line: number;
  /** Offsets in the parsed text: just after the opening tag, and just after the closing tag. */
  opened: number;
  closed: number;
}

/** Which elements of a file are gathered, each as a small tree. All else is only checked. */
export interface XmlSelection {
  root: string;
  /** `above` names the open elements, the root first. */
  isRecord(name: string, above: readonly string[], attributes: XmlElement['attributes']): boolean;
  /** Sees each element inside a record, and says whether its content is wanted. */
  enters?(tag: Pick<XmlElement, 'name' | 'attributes'>): boolean;
  /** Takes text out of each piece of the file before it is parsed. */
  thin?(chunk: string): string;
}

/** Turns pieces of XML into records. It reads no DTD and expands no entities but XML's own five. */
export class XmlRecords {
  private readonly parser = new SaxesParser();
  private readonly above: string[] = [];
  private readonly open: XmlElement[] = [];
  private readonly finished: XmlElement[] = [];
  /** How deep the parser is inside an element whose content is not wanted. */
  private skipped = 0;
  private chunk = '';
  private chunkLine = 1;
  private ended = false;

  constructor(
    private readonly selection: XmlSelection,
    private readonly faults: Faults,
  ) {
    const addText = (text: string): void => {
      const element = this.skipped === 0 ? this.open[this.open.length - 1] : undefined;
      if (element?.children.length === 0) element.text += text;
    };
    this.parser.on('opentag', (tag) => this.start(tag));
    this.parser.on('closetag', () => this.finish());
    this.parser.on('text', addText);
    this.parser.on('cdata', addText);
    this.parser.on('error', (error) => this.fail(error));
  }

  /** The records that this piece completes. */
  write(chunk: string): XmlElement[] {
    this.chunk = chunk;
    this.chunkLine = this.parser.line;
    this.parser.write(chunk);
    return this.finished.splice(0);
  }

  end(): void {
    this.ended = true;
    this.parser.close();
  }

  private start(tag: SaxesTagPlain): void {
    const { name, attributes } = tag;
    const { above, open, parser, selection } = this;
    this.faults.checkNesting(above.length + open.length + this.skipped, parser.line);
    if (open.length === 0 && !(above.length > 0 && selection.isRecord(name, above, attributes))) {
      if (above.push(name) > 1 || name === selection.root) return;
      const hint = 'check that this is the right file, and that it is in this format';
      throw this.faults.error(parser.line, `the root element is <${name}>, not <${selection.root}>`, hint);
    }
    const wanted = selection.enters?.(tag) ?? true;
    if (this.skipped > 0) {
      this.skipped++;
      return;
    }
    const element = { name, attributes, children: [], text: '', line: parser.line, opened: parser.position, closed: 0 };
    open[open.length - 1]?.children.push(element);
    open.push(element);
    if (!wanted) this.skipped = 1;
  }

  private finish(): void {
    if (this.skipped > 0 && --this.skipped > 0) return;
    const element = this.open.pop();
    if (!element) {
      this.above.pop();
      return;
    }
    element.text = element.text.trim();
    element.closed = this.parser.position;
    if (this.open.length === 0) this.finished.push(element);
  }

  private fail({ message }: Error): never {
    const { line } = this.parser;
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    if (this.ended) throw this.faults.truncated(line, `the XML is unfinished (${cause})`);
    if (this.chunk.split('\n')[line - this.chunkLine]?.startsWith('<<<<<<<')) {
      throw this.faults.error(
        line,
        'the file holds a merge-conflict marker',
        'resolve the conflict, and remove its markers',
      );
    }
    const hint = cause.includes('entity')
      ? 'entities from a DTD are never expanded: write the character itself, and & as &amp;'
      : 'correct the XML at this line';
    throw this.faults.error(line, `the XML is malformed: ${cause}`, hint);
  }
}

export async function* readXmlRecords(selection: XmlSelection, faults: Faults): AsyncGenerator<XmlElement> {
  const records = new XmlRecords(selection, faults);
  for await (const chunk of readXmlChunks(faults.file)) {
    // Indentation is two thirds of a Prague file, and is cheaper to cut than to parse.
    yield* records.write((selection.thin?.(chunk) ?? chunk).replace(/\n[ \t]+/g, '\n'));
  }
  records.end();
}

export function childNamed(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((child) => child.name === name);
}

/** Empty where there is no such child. */
export function childText(element: XmlElement | undefined, name: string): string {
  return childNamed(element, name)?.text ?? '';
}
