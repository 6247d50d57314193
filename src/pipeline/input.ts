import { openLines } from '../corpus/read/plain.ts';
import type { SurveyedText } from '../corpus/read/surveyed-text.ts';
import { withDetectedLanguage } from '../corpus/single-text.ts';
import type { Document } from '../document/model.ts';
import type { ReadOptions } from '../formats/corpora/format.ts';
import type { LineSource } from '../formats/segments/plain/line-text.ts';
import { readLineText } from '../formats/segments/plain/plain-text.ts';
import { readSentenceLines } from '../formats/segments/plain/text-lines.ts';
import { normalizeLanguage } from '../languages/detect.ts';
import { normalized } from '../support/input.ts';
import type { CallOptions, TextInput } from './calls.ts';
import { asOneLine } from './results/text-result.ts';

/** A call's text, which is read as a file with the same content would be. `name` stands for that file in messages. */
export class Input {
  readonly given: string | string[];
  private surveying?: Promise<SurveyedText>;

  constructor(
    private readonly name: string,
    private readonly input: TextInput,
    private readonly options: CallOptions,
    private readonly language: string | undefined,
  ) {
    this.given = typeof input === 'string' ? input : input.map((each) => (typeof each === 'string' ? each : each.text));
  }

  /** The lines as they were given. */
  get lines(): string[] {
    if (typeof this.given !== 'string') return this.given.map(asOneLine);
    return this.given === '' ? [] : this.given.replace(/\r?\n$/, '').split(/\r?\n/);
  }

  /** The same with the line breaks that a segment has. */
  get givenLines(): string[] {
    return typeof this.given === 'string' ? this.lines : this.given;
  }

  async *documents(): AsyncGenerator<Document> {
    const reading = await this.reading();
    yield* withDetectedLanguage(readLineText(this.name, this.source(reading), reading, 0), reading.language);
  }

  surveyed(): Promise<SurveyedText> {
    this.surveying ??= this.survey();
    return this.surveying;
  }

  private async survey(): Promise<SurveyedText> {
    const reading = await this.reading();
    const format = reading.tokenized ? 'tokens' : typeof this.input === 'string' ? 'text' : 'segments';
    return openLines(this.name, this.source(reading), reading, { format, language: reading.language });
  }

  private async reading(): Promise<ReadOptions> {
    const { tokenized, blankLines, sentences } = this.options;
    const areLinesMeant = tokenized || typeof this.input !== 'string';
    const language = this.language === undefined ? undefined : await normalizeLanguage(this.language);
    const layout = areLinesMeant && sentences !== 'lines' && !(tokenized && sentences) ? 'segments' : sentences;
    return { language, tokenized, blankLines, sentences: layout };
  }

  private source(reading: ReadOptions): LineSource {
    const { name, input } = this;
    const texts = this.lines.map((line) => normalized(line));
    const speakerAt = (line: number): string | undefined => {
      const segment = typeof input === 'string' ? input : input[line - 1];
      return typeof segment === 'string' ? undefined : (segment.speaker ?? undefined);
    };
    return async function* () {
      for await (const lines of readSentenceLines(name, reading, [texts]))
        yield lines.map((line) => {
          const speaker = speakerAt(line.number);
          return speaker ? { ...line, units: [{ start: 0, speaker }] } : line;
        });
    };
  }
}
