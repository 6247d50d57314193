import type { Segment, Unit } from './model.ts';

/** Gathers units from a file that gives one text after the other, by the ids of documents and segments. */
export class UnitTable {
  private readonly documents = new Map<string, Map<string, Segment[]>>();

  /** False, with nothing added, if the segment's text already has one with these ids. */
  add(document: string, id: string, segment: Segment): boolean {
    const units = this.documents.get(document) ?? new Map<string, Segment[]>();
    const segments = units.get(id) ?? [];
    if (segments.some(({ text }) => text.name === segment.text.name && text.language === segment.text.language))
      return false;
    this.documents.set(document, units.set(id, [...segments, segment]));
    return true;
  }

  /** Numbered segments come in the order of their numbers, since the first text may lack some. */
  *units(): Generator<Unit> {
    for (const [document, units] of this.documents) {
      const ids = [...units.keys()];
      if (ids.every((id) => /^\d+$/.test(id))) ids.sort((a, b) => Number(a) - Number(b));
      for (const id of ids) yield { document, segments: units.get(id) ?? [] };
    }
  }
}
