import { dirname, join } from 'node:path';
import { collect } from '../../../support/collections.ts';
import type { Reporter } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { readXmlRecords, type XmlElement } from '../../syntax/xml.ts';
import { findCompanion, requireCompanion } from '../files/companions.ts';
import { fileStem } from '../files/unique-ids.ts';

export interface Level {
  name: string;
  markables: XmlElement[];
  faults: Faults;
}

/** The files of one MMAX2 document. */
export interface Project {
  words: XmlElement[];
  wordFaults: Faults;
  levels: Level[];
}

/** Levels with these names must have their file. MMAX2 makes the others when they are first used. */
const NEEDED_LEVEL = /coref|mark|sent/i;

export async function readProject(file: string, reporter: Reporter): Promise<Project> {
  const faults = new Faults(file, reporter);
  const folder = dirname(file);
  const [wordsEntry] = await elementsOf(faults, 'mmax_project', /^words$/);
  if (!wordsEntry?.text) throw faults.error(1, 'the project names no words file', 'add its <words> element');

  const pathFaults = new Faults(
    requireCompanion(join(folder, 'common_paths.xml'), 'the list of levels', { file }),
    reporter,
  );
  const entries = await elementsOf(pathFaults, 'common_paths', /^(basedata_path|markable_path|level)$/);
  const pathIn = (kind: string, name: string): string =>
    join(folder, entries.find((entry) => entry.name === kind)?.text.replaceAll('\\', '/') ?? '', name);

  const wordsFile = requireCompanion(pathIn('basedata_path', wordsEntry.text), 'the words file', {
    file,
    line: wordsEntry.line,
  });
  const wordFaults = new Faults(wordsFile, reporter);
  const levels: Level[] = [];
  for (const { attributes, text, line } of entries.filter((entry) => entry.name === 'level')) {
    const { name = '' } = attributes;
    const path = pathIn('markable_path', text.split('$').join(fileStem(file)));
    if (!findCompanion(path) && !NEEDED_LEVEL.test(name)) {
      pathFaults.warn(line, `the level ${name} is left out, since ${path} is missing`);
      continue;
    }
    const levelFaults = new Faults(
      requireCompanion(path, `the ${name} level`, { file: pathFaults.file, line }),
      reporter,
    );
    levels.push({ name, markables: await elementsOf(levelFaults, 'markables', /^markable$/), faults: levelFaults });
  }
  return { words: await elementsOf(wordFaults, 'words', /^word$/), wordFaults, levels };
}

function elementsOf(faults: Faults, root: string, names: RegExp): Promise<XmlElement[]> {
  return collect(readXmlRecords({ root, isRecord: (name) => names.test(name) }, faults));
}
