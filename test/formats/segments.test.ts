import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatOfFile } from '../../src/formats/corpora/registry.ts';
import { listTexts, openSegments, type SegmentOptions } from '../../src/formats/segments/open.ts';
import { collect } from '../../src/support/collections.ts';
import { AntecedeError } from '../../src/support/errors.ts';
import { recorder, scratch } from '../support/run.ts';
import { ENGLISH, GERMAN, SEGMENT_FILES } from './segment-files.ts';

const linesOf = async (file: string, options: SegmentOptions) =>
  (await collect((await openSegments(file, options)).lines())).flat();
const textsOf = async (file: string, options: SegmentOptions) => (await linesOf(file, options)).map(({ text }) => text);
const read = (format: string, content: string, options = {}) =>
  textsOf(scratch('file', content), { format, ...options });

async function patched(file: string, format: string, number: number, start: number, from: string, to: string) {
  const segments = await openSegments(file, { format, side: 'target' });
  return Buffer.concat(await collect(segments.patched(new Map([[number, [{ start, from, to }]]]))));
}

const SAVED: Record<string, (content: string) => string> = {
  clean: (content) => content,
  windows: (content) => `\uFEFF${content.replaceAll('\n', '\r\n')}`,
  decomposed: (content) => content.normalize('NFD').trimEnd(),
};

describe.each(SEGMENT_FILES)('%s', (name, format, content) => {
  it('is known by its name and content', async () => {
    expect((await formatOfFile(scratch(name, content))).name).toBe(format);
  });

  it.each(Object.keys(SAVED))('is read and changed with every other byte kept: %s', async (way) => {
    const saved = SAVED[way];
    const file = scratch(name, saved(content));
    expect(await textsOf(file, { format, side: 'target' })).toEqual(GERMAN);
    if (content.includes('Buy')) expect(await textsOf(file, { format })).toEqual(ENGLISH);
    // The state that an edit sets in XLIFF has tests of its own.
    const changed = async (...patch: [number, number, string, string]) =>
      `${await patched(file, format, ...patch)}`.replace(/ (state|subState)="[^"]*"/g, '');
    expect(await changed(2, 0, 'Er', 'Sie')).toBe(saved(content.replace('Er ist', 'Sie ist')));
    expect(await changed(2, 8, 'zerstört', 'müde')).toBe(saved(content.replace('zerstört', 'müde')));
    expect(await changed(1, 12, 'der', 'ein')).toBe(saved(content.replace('der Tisch', 'ein Tisch')));
  });

  it('is read or refused with a message, whatever is damaged; and each word that is read can be written', async () => {
    const insertion = fc.constantFrom(
      '',
      '"',
      '<',
      '>',
      '&',
      '\t',
      '\n',
      '\n\n',
      '{',
      '\\',
      '</seg>',
      '-->',
      '\u0301',
      '😀',
      '<x/>',
    );
    const check = fc.asyncProperty(fc.nat(content.length), fc.nat(30), insertion, async (at, cut, inserted) => {
      const file = scratch(name, content.slice(0, at) + inserted + content.slice(at + cut));
      const options = { format, side: 'target' } as const;
      const lines = await linesOf(file, options).catch((error) => void expect(error).toBeInstanceOf(AntecedeError));
      const line = lines?.find(({ text }) => / eine /.test(text));
      if (!lines || !line) return;
      const changed = await patched(file, format, line.number, line.text.indexOf(' eine ') + 1, 'eine', 'keine');
      const expected = lines.map(({ text, number }) =>
        number === line.number ? text.replace(' eine ', ' keine ') : text,
      );
      expect(await textsOf(scratch(name, changed), options)).toEqual(expected);
    });
    await fc.assert(check, { numRuns: 40 });
  });
});

describe('WMT XML', () => {
  const part = (tag: string, attributes: string, ...segments: [number, string][]) =>
    `<${tag} ${attributes}><p>${segments.map(([id, text]) => `<seg id="${id}">${text}</seg>`).join('')}</p></${tag}>`;
  const file = scratch(
    'wmt.xml',
    `<dataset><doc id="a">${part('src', 'lang="en"', [1, 'One'], [2, 'Two'])}${part('ref', 'lang="de" translator="A"', [1, 'Eins'], [2, 'Zwei'])}
     ${part('hyp', 'lang="de" system="X"', [2, 'Zwo'])}${part('supplemental', 'type="clean"', [1, 'No text'])}</doc>
     <doc id="b">${part('src', 'lang="en"', [1, 'Three'])}${part('hyp', 'lang="de" system="Y"', [1, 'Drei'])}</doc></dataset>`,
  );
  const format = 'wmt-xml';

  it('lists the source, the references and the systems', async () => {
    expect(await listTexts(file, format)).toEqual([
      { name: 'source', role: 'source', language: 'en' },
      { name: 'refA', role: 'reference', language: 'de' },
      { name: 'X', role: 'translation', language: 'de' },
      { name: 'Y', role: 'translation', language: 'de' },
    ]);
  });

  it('keeps a system parallel to the source where it lacks segments', async () => {
    expect(await linesOf(file, { format, textName: 'x' })).toEqual([
      { text: '', number: 1, startsDocument: 'a' },
      { text: 'Zwo', number: 2, units: [{ start: 0, id: '2' }] },
      { text: '', number: 3, startsDocument: 'b' },
    ]);
  });

  it.each([
    [{ side: 'target' }, '2 texts that could be meant', 'X (de), Y (de)'],
    [{ textName: 'Z' }, 'no text called "Z"', 'refA'],
    [{ language: 'fr' }, 'no text in the language "fr"', 'source (en)'],
  ])('does not guess which text is meant: %o', async (options, message, hint) => {
    await expect(openSegments(file, { format, ...options })).rejects.toMatchObject({
      message: expect.stringContaining(message),
      hint: expect.stringContaining(hint),
    });
  });

  it('never takes the source for a translation', async () => {
    const content = `<dataset><doc id="a">${part('src', 'lang="en"', [1, 'One'])}</doc></dataset>`;
    await expect(read(format, content, { side: 'target' })).rejects.toThrow('no translation');
  });
});

describe('XLIFF and TMX', () => {
  const unit = (content: string) => `<xliff version="1.2"><file original="f"><body>${content}</body></file></xliff>`;
  const memory = (german: string) =>
    `<tmx><header srclang="en"/><body><tu><tuv lang="en"><seg>Größe 😀</seg></tuv><tuv lang="de"><seg>${german}</seg></tuv></tu></body></tmx>`;

  it.each([
    ['Press <ph id="1">&lt;img alt="<sub>a bell</sub>"></ph> now<x id="2"/>.', 'Press now.'],
    ['One.<x ctype="lb"/>Two', 'One. Two'],
    ['\n  <g id="1">Bo</g>ld\n  text <!-- a note -->\n', 'Bold text'],
    ['<pc id="1">a<cp hex="00E4"/></pc> &#x1F600;<sc id="2"/>', 'aä 😀'],
  ])('leaves inline codes out of %j', async (source, text) => {
    expect(await read('xliff', unit(`<trans-unit><source>${source}</source></trans-unit>`))).toEqual([text]);
  });

  it('takes the marked sentences of a unit, and no suggestion or locked unit', async () => {
    const mark = (mid: number, text: string) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
    const content = unit(`<group translate="no"><trans-unit><source>Locked</source></trans-unit></group>
      <trans-unit><source>A. B.</source><seg-source><g>${mark(1, 'A.')} ${mark(2, 'B.')}</g></seg-source>
      <target>${mark(2, 'Be.')}${mark(1, 'Ah.')}</target><alt-trans><target>Other</target></alt-trans></trans-unit>`);
    expect(await read('xliff', content)).toEqual(['A.', 'B.']);
    expect(await read('xliff', content, { side: 'target' })).toEqual(['Ah.', 'Be.']);
  });

  it('does not change a word with markup inside', async () => {
    const segments = await openSegments(scratch('a.tmx', memory('<hi>E</hi>r und er')), {
      format: 'tmx',
      side: 'target',
    });
    expect(await segments.obstacleTo(1, { start: 0, from: 'Er', to: 'Sie' })).toContain('markup');
    expect(await segments.obstacleTo(1, { start: 7, from: 'er', to: 'sie' })).toBeUndefined();
  });

  it.each<[string, (text: string) => Buffer, string]>([
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), 'můj'],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), 'můj'],
    ['ISO-8859-1', (text) => Buffer.from(text.replace('😀', ''), 'latin1'), 'm&#367;j'],
  ])('keeps the declared encoding %s', async (encoding, encode, spelled) => {
    const bytesWith = (word: string) =>
      encode(`<?xml version="1.0" encoding="${encoding}"?>${memory(`Für ${word} da`)}`);
    expect(await patched(scratch('a.tmx', bytesWith('ihn')), 'tmx', 1, 4, 'ihn', 'můj')).toEqual(bytesWith(spelled));
  });

  it('changes a word far into a packed file without line breaks', async () => {
    const content = (word: string) => memory(`Er ${'<!-- größer -->'.repeat(20_000)}und ${word}`);
    expect(`${await patched(scratch('a.tmx.gz', gzipSync(content('er'))), 'tmx', 1, 7, 'er', 'sie')}`).toBe(
      content('sie'),
    );
  });
});

describe('rows', () => {
  const records = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');
  const namesIn = async (format: string, content: string) =>
    (await listTexts(scratch('file', content), format))
      .filter(({ role }) => role !== 'other')
      .map(({ name, role, language }) => [name, role, language].join(' ').trim());

  it.each([
    [{ translation: { de: 'Ein Hund', en: 'A dog' } }, ['de translation de', 'en source en']],
    [{ text: 'A dog', source: 'wikipedia' }, ['text translation']],
    [
      {
        src_text: 'A dog',
        src_lang: 'en',
        tgt_lang: 'cs_CZ',
        refs: { refA: { ref: 'Pes' } },
        hypothesis: 'Pes',
        domain: 'a b',
      },
      ['src_text source en', 'refA reference cs', 'hypothesis translation cs'],
    ],
    [{ source: 'A dog', 'GPT-4': 'Ein Hund', comment: 'Very good' }, ['source source', 'GPT-4 translation']],
  ])('finds the texts of %j', async (record, names) => {
    expect(await namesIn('segments-jsonl', records(record))).toEqual(names);
  });

  it('finds a text that only the last of many records has', async () => {
    const content = records(...Array(600).fill({ src: 'A dog', mt: 'Ein Hund' }), { src: 'A cat', ref: 'Eine Katze' });
    expect(await read('segments-jsonl', content, { textName: 'ref' })).toEqual([...Array(600).fill(''), 'Eine Katze']);
  });

  it('keeps the escapes of a file that Python wrote, and offsets across a line break', async () => {
    const line = (word: string) => `{"src": "x", "mt": "\\u0410.\\n\\n${word} \\"a\\""}\n`;
    const changed = await patched(scratch('a.jsonl', line('\\u041e\\u043d')), 'segments-jsonl', 1, 4, 'Он', 'Она');
    expect(`${changed}`).toBe(line('\\u041e\\u043d\\u0430'));
  });

  it('takes rows apart by their system, as in MQM data', async () => {
    const content =
      'system\tdoc\tseg_id\tsource\ttarget\nA\td\t2\tTwo\tZwei\nA\td\t1\tOne\tEins\nA\td\t1\tOne\tEins\nB\td\t2\tTwo\tZwo\n';
    expect(await read('tsv', content)).toEqual(['One', 'Two']);
    expect(await read('tsv', content, { textName: 'B' })).toEqual(['', 'Zwo']);
  });

  it('reads quotation marks as text, unless a spreadsheet wrote them', async () => {
    expect(await read('tsv', 'source\ttarget\n"Go.\t"Geh.\nNow."\tJetzt."\n')).toEqual(['"Go.', 'Now."']);
    expect(await read('tsv', 'source\ttarget\n"Go.\r\nNow."\tGeh.\n')).toEqual(['Go. Now.']);
  });

  it('takes neither a row of data nor a line of prose for a header', async () => {
    expect(await read('tsv', 'Open it.\tÖffne es.\nSource\tText\n')).toEqual(['Open it.', 'Source']);
    expect((await formatOfFile(scratch('poem.txt', 'Input, output\nall day\n'))).name).toBe('text');
  });

  it('warns of a text that is empty, and passes over what Python writes for no number', async () => {
    const reporter = recorder();
    expect(await read('segments-jsonl', '{"src": "A", "mt": "", "score": NaN}', { side: 'target', reporter })).toEqual([
      '',
    ]);
    expect(reporter.warnings).toEqual([expect.stringContaining('every segment of "mt" is empty')]);
  });

  it('reads the lines of documents from a file of ids', async () => {
    const lines = await linesOf(scratch('a.tsv', 'en\tde\nA\tB\nC\tD\n'), {
      format: 'tsv',
      docs: scratch('ids', 'x\ny\n'),
    });
    expect(lines.map(({ startsDocument }) => startsDocument)).toEqual(['x', 'y']);
  });
});

describe('subtitles', () => {
  const srt = (...cues: [start: number, end: number, text: string][]) =>
    cues.map(([start, end, text], at) => `${at + 1}\n00:00:${start},000 --> 00:00:${end},000\n${text}\n`).join('\n');
  const english = srt(
    [1, 2, '{\\an8}I saw Mr.'],
    [2, 3, '<font color="red">Smith and\nhis lamp...</font>'],
    [3, 4, '...in town.'],
    [5, 6, '[door slams]'],
    [6, 7, '- Is 2 < 3?\n- Yes'],
    [20, 21, 'Good.'],
  );

  it('joins the cues of a sentence, without markup', async () => {
    expect(await read('srt', english)).toEqual([
      'I saw Mr. Smith and his lamp in town.',
      '[door slams]',
      'Is 2 < 3? Yes',
      'Good.',
    ]);
  });

  it('follows the sentences of a source with the same times', async () => {
    const german = srt([1, 3, 'Ich sah Herrn Smith.'], [3, 4, 'In der Stadt.'], [6, 7, 'Ja'], [20, 21, 'gut.']);
    const texts = await read('srt', german, { side: 'target', sourceFile: scratch('en.srt', english) });
    expect(texts).toEqual(['Ich sah Herrn Smith. In der Stadt.', '', 'Ja', 'gut.']);
  });

  it('keeps its own sentences where it was timed apart', async () => {
    const german = srt([31, 34, 'Eins.'], [35, 38, 'Zwei.']);
    expect(await read('srt', german, { side: 'target', sourceFile: scratch('en.srt', english) })).toEqual([
      'Eins.',
      'Zwei.',
    ]);
  });

  it('reads the blocks, voices and tags of WebVTT', async () => {
    const content = `WEBVTT - a title\n\nSTYLE\n::cue { color: red }\n\nfirst cue\n00:01.000 --> 00:02.000 align:start\n<v.loud Ann>Well <00:01.500><c.x>now</c>\n\nNOTE\nnothing\n\n00:02.000 --> 00:03.000\n<v Bob>no &lt;<ruby>漢<rt>kan</rt></ruby>&gt;\n`;
    expect(await read('vtt', content)).toEqual(['Well now', 'no <漢>']);
  });
});

it.each([
  ['tmx', '<tmx><body><tu><tuv xml:lang="en"><seg>A', 'truncated'],
  ['tmx', '<tmx><body/></tmx>', 'no segments'],
  ['xliff', '<html/>', 'root element is <html>'],
  ['wmt-xml', '<dataset><doc><src>\n<seg id="1"/><seg id="1"/></src></doc></dataset>', ':2: source has two segments'],
  ['wmt-sgml', '<srcset><doc>\n<seg id="1">A\n<seg id="2">B</seg></doc></srcset>', ':2: the <seg> is not closed'],
  ['wmt-sgml', '<srcset><doc><seg id="1">A</seg>', 'truncated'],
  ['segments-jsonl', '{"src": "A"}\n{"src": "B', ':2: the line is not a whole JSON object'],
  ['segments-jsonl', '{"a": 1}', 'none of the fields holds a text'],
  ['tsv', 'source\ttarget\nA\tB\tC\n', ':2: the row has 3 cells'],
  ['tsv', 'source,target\n"A,B\n', ':2: a quotation mark is not closed'],
  ['srt', '1\n00:00:01,000 --> 00:00:02,000\nA\n\n2\n00:00:03,000 -> 00:00:04,000\nB\n', ':6: the times of the cue'],
  ['srt', 'Only prose.\n', 'no segments'],
])('refuses bad %s: %j', async (format, content, message) => {
  await expect(read(format, content)).rejects.toThrow(message);
});
