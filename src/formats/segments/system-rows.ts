import { append, increment } from '../../support/collections.ts';
import { counted } from '../../support/reporter.ts';
import type { Faults } from '../syntax/faults.ts';
import type { Segment, Unit } from './model.ts';
import { textOf } from './pieces.ts';

interface Gathered extends Unit {
  id: string;
  /** What each system that has a row here translated it as. */
  outputs: Map<string, string>;
}

function spelled(segments: readonly Segment[], role: Segment['text']['role']): string {
  const own = segments.filter(({ text }) => text.role === role);
  return own.map(({ parts }) => textOf(parts[0].pieces()).replace(/\s/g, '')).join('\t');
}

/** Gathers units from rows that each hold one system's segment. Rows belong together by document, id and source. */
export class SystemRows {
  private readonly documents = new Map<string, Gathered[]>();
  private readonly byKey = new Map<string, Gathered[]>();
  private readonly rowCounts = new Map<string, number>();
  private readonly repeats = { count: 0, firstLine: 0 };

  constructor(private readonly faults: Faults) {}

  add({ document, segments }: Unit, row: { system: string; id: string; line: number }): void {
    const { system, line } = row;
    increment(this.rowCounts, `${document}\t${system}`);
    const id = row.id || `${this.rowCounts.get(`${document}\t${system}`)}`;
    const [key, output] = [`${document}\t${id}\t${spelled(segments, 'source')}`, spelled(segments, 'translation')];
    const namesakes = this.byKey.get(key) ?? [];
    if (namesakes.some(({ outputs }) => outputs.get(system) === output)) {
      if (this.repeats.count++ === 0) this.repeats.firstLine = line;
      return;
    }
    let unit = namesakes.find(({ outputs }) => !outputs.has(system));
    if (!unit) {
      unit = { document, id, segments: [], outputs: new Map() };
      append(this.byKey, key, unit);
      append(this.documents, document, unit);
    }
    unit.outputs.set(system, output);
    const known = new Set(unit.segments.map(({ text }) => text.name));
    unit.segments.push(...segments.filter(({ text }) => !known.has(text.name)));
  }

  /** In the order of their numbers, since the first system may lack some. Numbers that start again end a context. */
  *units(): Generator<Unit> {
    const { count, firstLine } = this.repeats;
    if (count > 0) {
      const rows = `${counted(count, 'row')} with the ids and texts of an earlier one`;
      this.faults.warn(firstLine, `passed over ${rows}, as MQM data has for each rater and error`);
    }
    for (const units of this.documents.values()) {
      const isNumbered = units.every(({ id }) => /^\d+(?:\.0+)?$/.test(id));
      const isUnique = new Set(units.map(({ id }) => id)).size === units.length;
      if (isNumbered && isUnique) units.sort((a, b) => Number(a.id) - Number(b.id));
      const seen = new Set<string>();
      for (const [at, { document, id, ...unit }] of units.entries()) {
        // Release 0.2.0 passed over a repeated id.
        const segments = seen.has(id) ? unit.segments.map((one) => ({ ...one, former: () => [] })) : unit.segments;
        seen.add(id);
        yield { document, segments, startsContext: isNumbered && Number(id) < Number(units[at - 1]?.id) };
      }
    }
  }
}
