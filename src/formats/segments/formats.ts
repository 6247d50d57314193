import type { Format } from '../corpora/format.ts';
import { hasRoot, startsWithCue, startsWithHeader, startsWithSegmentRecord } from './signs.ts';

function segmentFormat(name: string, extensions: readonly string[], recognizes: (start: string) => boolean): Format {
  return {
    name,
    extensions,
    recognizes,
    async *read(file, options, firstIndex) {
      yield* (await import('./open.ts')).readSegmentDocuments(file, { ...options, format: name }, firstIndex);
    },
  };
}

/** The files of translators and MT engineers: texts in segments, without annotation. */
export const SEGMENT_FORMATS: readonly Format[] = [
  segmentFormat('wmt-xml', [], (start) => hasRoot(start, 'dataset')),
  segmentFormat('wmt-sgml', ['.sgm', '.sgml'], (start) => hasRoot(start, 'mteval', 'srcset', 'refset', 'tstset')),
  segmentFormat('xliff', ['.xlf', '.xliff', '.sdlxliff', '.mqxliff', '.mxliff'], (start) => hasRoot(start, 'xliff')),
  segmentFormat('tmx', ['.tmx'], (start) => hasRoot(start, 'tmx')),
  segmentFormat('vtt', ['.vtt'], (start) => /^\s*WEBVTT(?:\s|$)/.test(start)),
  segmentFormat('srt', ['.srt'], startsWithCue),
  segmentFormat('segments-jsonl', [], startsWithSegmentRecord),
  segmentFormat('tsv', ['.tsv', '.csv'], startsWithHeader),
];

export function isSegmentFormat(name: string): boolean {
  return SEGMENT_FORMATS.some((format) => format.name === name);
}
