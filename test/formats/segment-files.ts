// One story in every format. Each file has "Er" where "Sie" belongs, in its second segment.

export const ENGLISH = ['The lamp & the desk are old.', 'It is "broken".', 'Buy a new one.'];
export const GERMAN = ['Die Lampe & der Tisch sind alt.', 'Er ist "zerstört".', 'Kauf eine neue.'];

const xml = (text: string) => text.replace('&', '&amp;');
const each = (line: (english: string, german: string, number: number) => string) =>
  ENGLISH.map((english, at) => line(english, GERMAN[at], at + 1)).join('\n');
const segs = (lines: string[]) => lines.map((line, at) => `<seg id="${at + 1}">${xml(line)}</seg>`).join('\n');
const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
const cues = (decimal: string) =>
  each(
    (_, german, number) =>
      `${number}\n00:00:0${number}${decimal}000 --> 00:00:0${number}${decimal}900\n<i>${german}</i>\n`,
  );

export const SEGMENT_FILES: [name: string, format: string, content: string][] = [
  [
    'wmt.xml',
    'wmt-xml',
    `<?xml version='1.0' encoding='utf-8'?>\n<dataset id="t"><collection id="c"><doc id="lamp" origlang="en">
<src lang="en"><p>${segs(ENGLISH)}</p></src>\n<hyp lang="de" system="A"><p>${segs(GERMAN)}</p></hyp>
</doc></collection></dataset>\n`,
  ],
  [
    'old.sgm',
    'wmt-sgml',
    `<tstset trglang="de" setid="t" srclang="any">\n<DOC sysid="A" docid="lamp">\n<p>
${each((_, german, number) => `<seg id=${number}> ${german} </seg>`)}\n</p>\n</DOC>\n</tstset>\n`,
  ],
  [
    'one.xlf',
    'xliff',
    `<xliff version="1.2"><file original="lamp" source-language="en-US" target-language="de-DE"><body>
${each((english, german, id) => `<trans-unit id="${id}"><source>${xml(english)}</source><target><g id="1">${xml(german)}</g></target></trans-unit>`)}
</body></file></xliff>\n`,
  ],
  [
    'two.xlf',
    'xliff',
    `<xliff version="2.0" srcLang="en" trgLang="de"><file id="lamp"><unit id="u">
${each((english, german) => `<segment><source>${xml(english)}</source><target><![CDATA[${german}]]></target></segment><ignorable><source> </source></ignorable>`)}
</unit></file></xliff>\n`,
  ],
  [
    'memory.tmx',
    'tmx',
    `<!DOCTYPE tmx SYSTEM "tmx14.dtd">\n<tmx version="1.4"><header srclang="EN"/><body>
${each((english, german) => `<tu><tuv xml:lang="de"><seg><bpt i="1">&lt;b></bpt>${xml(german)}<ept i="1">&lt;/b></ept></seg></tuv><tuv xml:lang="en"><seg>${xml(english)}</seg></tuv></tu>`)}
</body></tmx>\n`,
  ],
  ['film.srt', 'srt', cues(',')],
  ['film.vtt', 'vtt', `WEBVTT\n\nNOTE Er is no text.\n\n${xml(cues('.'))}`],
  [
    'rows.jsonl',
    'segments-jsonl',
    `${each((src, mt, id) => JSON.stringify({ id, doc_id: 'lamp', lp: 'en-de_DE', src, mt, score: 0.5 }))}\n`,
  ],
  ['rows.tsv', 'tsv', `id\tsource\ttarget\n${each((english, german, id) => `${id}\t${english}\t${german}`)}\n`],
  ['bare.tsv', 'tsv', `${each((english, german) => `${english}\t${german}`)}\n`],
  ['pandas.tsv', 'tsv', `\ten\tde\n${each((english, german, id) => `${id}\t${quoted(english)}\t${quoted(german)}`)}\n`],
  [
    'excel.csv',
    'tsv',
    `Lamps;\n;\nEnglish;German\n${each((english, german) => `${quoted(english)};${quoted(german)}`)}\n`,
  ],
];
