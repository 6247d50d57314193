import type { Faults } from '../../formats/syntax/faults.ts';
import { readLines } from '../../support/input.ts';

export interface IniLine {
  text: string;
  line: number;
}

export interface Section {
  line: number;
  lines: IniLine[];
}

/** The `[sections]` of a moses.ini, without comments and blank lines. */
export async function readSections(faults: Faults): Promise<Map<string, Section>> {
  const sections = new Map<string, Section>();
  let current: Section | undefined;
  let line = 0;
  for await (const written of readLines(faults.file)) {
    line++;
    const text = written.replace(/#.*/, '').trim();
    const [, name] = /^\[(.+)\]$/.exec(text) ?? [];
    if (name !== undefined) {
      current = sections.get(name) ?? { line, lines: [] };
      sections.set(name, current);
    } else if (text && current) current.lines.push({ text, line });
    else if (text) {
      const hint = 'the model comes first: a folder from `antecede mt train`, or a moses.ini';
      throw faults.error(line, 'this is no moses.ini: the line is in no [section]', hint);
    }
  }
  return sections;
}
