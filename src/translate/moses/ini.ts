import { Faults } from '../../formats/syntax/faults.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import {
  DEFAULT_SEARCH,
  DISTORTION,
  LANGUAGE_MODEL,
  LARGEST_WEIGHT,
  PHRASE_PENALTY,
  REORDERING,
  type SearchSettings,
  TRANSLATION,
  UNKNOWN_PENALTY,
  WORD_PENALTY,
} from '../decoder/features.ts';
import { type FeatureGroup, standardGroups } from '../model.ts';
import { NO_DISTORTION_LIMIT, RANGES } from '../settings.ts';
import { type IniLine, readSections, type Section } from './sections.ts';

export const MOSES_INI = 'moses.ini';

export interface MosesConfig {
  /** Paths as the file gives them. */
  phraseTable: string;
  reorderingTable?: string;
  languageModel: string;
  weights: number[];
  groups: FeatureGroup[];
  search: SearchSettings;
}

/** The features that we have, and where their weights start. */
const FEATURE_STARTS = new Map([
  ['LexicalReordering', REORDERING],
  ['Distortion', DISTORTION],
  ['KENLM', LANGUAGE_MODEL],
  ['WordPenalty', WORD_PENALTY],
  ['PhrasePenalty', PHRASE_PENALTY],
  ['UnknownWordPenalty', UNKNOWN_PENALTY],
  ['PhraseDictionaryMemory', TRANSLATION],
]);

const ANY = /^/;
const ZERO = /^0$/;
/** The values that we support for each argument of a feature, and for each line of a section. */
const ARGUMENTS = new Map([
  ...['name', 'path', 'order', 'lazyken', 'load', 'tuneable'].map((key) => [key, ANY] as const),
  ...['factor', 'input-factor', 'output-factor'].map((key) => [key, ZERO] as const),
  ['num-features', /^[1-9]\d?$/],
  ['table-limit', /^\d+$/],
  ['type', /^(wbe-)?msd-bidirectional-fe(-allff)?$/],
]);
const SECTIONS = new Map([
  ...['feature', 'weight', 'distortion-limit', 'stack', 's'].map((name) => [name, ANY] as const),
  ...['threads', 'v', 'verbose'].map((name) => [name, ANY] as const),
  ...['input-factors', 'output-factors', 'search-algorithm', 'inputtype'].map((name) => [name, ZERO] as const),
  ['mapping', /^(0\s+)?T\s+0$/],
]);

interface Feature {
  name: string;
  line: number;
  settings: Map<string, string>;
}

class IniReader {
  /** By the start of their weights. */
  private readonly features = new Map<number, Feature>();

  constructor(
    private readonly sections: Map<string, Section>,
    private readonly faults: Faults,
  ) {}

  read(): MosesConfig {
    for (const line of this.linesOf('feature')) this.readFeature(line);
    this.checkSections();
    const table = this.required('PhraseDictionaryMemory');
    const reordering = this.features.get(REORDERING);
    const groups = standardGroups(TRANSLATION + Number(this.setting(table, 'num-features'))).flatMap((group) => {
      const feature = this.features.get(group.start);
      return feature ? [{ ...group, name: feature.name }] : [];
    });
    return {
      phraseTable: this.setting(table, 'path'),
      reorderingTable: reordering && this.setting(reordering, 'path'),
      languageModel: this.setting(this.required('KENLM'), 'path'),
      weights: this.readWeights(groups),
      groups,
      search: {
        stackSize:
          this.number('stack', RANGES.stackSize) ?? this.number('s', RANGES.stackSize) ?? DEFAULT_SEARCH.stackSize,
        distortionLimit: this.number('distortion-limit', RANGES.distortionLimit) ?? NO_DISTORTION_LIMIT,
        tableLimit: Number(table.settings.get('table-limit') ?? DEFAULT_SEARCH.tableLimit),
      },
    };
  }

  private linesOf(section: string): IniLine[] {
    return this.sections.get(section)?.lines ?? [];
  }

  private unsupported(line: number, what: string, hint: string): AntecedeError {
    return new AntecedeError('UNSUPPORTED', `${what} is not supported`, { file: this.faults.file, line, hint });
  }

  private checkSections(): void {
    const hint = 'only phrase-based models without factors are, with stack search; take the setting out';
    for (const [name, { line, lines }] of this.sections) {
      const allowed = SECTIONS.get(name);
      if (!allowed) throw this.unsupported(line, `the section [${name}]`, hint);
      const other = lines.find(({ text }) => !allowed.test(text));
      if (other) throw this.unsupported(other.line, `"${other.text}" in [${name}]`, hint);
    }
  }

  private readFeature({ text, line }: IniLine): void {
    const [type, ...written] = text.split(/\s+/);
    const start = FEATURE_STARTS.get(type);
    const hint = `a model may have one each of ${[...FEATURE_STARTS.keys()].join(', ')}`;
    if (start === undefined) throw this.unsupported(line, `the feature ${type}`, hint);
    if (this.features.has(start)) throw this.unsupported(line, `a second ${type}`, hint);
    const settings = new Map<string, string>();
    for (const argument of written) {
      const [, key, value] = /^([^=]+)=(.*)$/.exec(argument) ?? [];
      if (!ARGUMENTS.get(key)?.test(value)) {
        const remedy = 'use a model without factors, and msd-bidirectional-fe reordering or none';
        throw this.unsupported(line, `${argument} in ${type}`, remedy);
      }
      settings.set(key, value);
    }
    this.features.set(start, { name: settings.get('name') ?? `${type}0`, line, settings });
  }

  private required(type: string): Feature {
    const feature = this.features.get(FEATURE_STARTS.get(type) ?? -1);
    if (feature) return feature;
    const line = this.sections.get('feature')?.line ?? 1;
    throw this.faults.error(
      line,
      `[feature] lists no ${type}`,
      "give a moses.ini as Moses's train-model.perl writes it",
    );
  }

  private setting({ name, line, settings }: Feature, key: string): string {
    const value = settings.get(key);
    if (value) return value;
    throw this.faults.error(line, `${name} has no ${key}`, `add ${key}=… to the line`);
  }

  private number(section: string, [least, most]: readonly [number, number]): number | undefined {
    const [first] = this.linesOf(section);
    if (!first) return undefined;
    if (/^-?\d+$/.test(first.text) && Number(first.text) >= least && Number(first.text) <= most)
      return Number(first.text);
    throw this.unsupported(
      first.line,
      `"${first.text}" in [${section}]`,
      `give a whole number from ${least} to ${most}`,
    );
  }

  private readWeights(groups: readonly FeatureGroup[]): number[] {
    const weights = new Array<number>(Math.max(...groups.map(({ end }) => end))).fill(0);
    weights[UNKNOWN_PENALTY] = 1;
    const missing = new Set(groups.filter(({ start }) => start !== UNKNOWN_PENALTY));
    const hint = 'give each feature one line in [weight], such as "LM0= 0.5"';
    for (const { text, line } of this.linesOf('weight')) {
      const [name, ...written] = text.split(/[\s=]+/);
      const group = groups.find((known) => known.name === name);
      if (!group) throw this.faults.error(line, `there is no feature named ${name}`, hint);
      const values = written.map((value) => (value ? Number(value) : Number.NaN));
      if (values.length !== group.end - group.start || !values.every((value) => Math.abs(value) <= LARGEST_WEIGHT)) {
        throw this.faults.error(line, `${name} needs ${counted(group.end - group.start, 'number')}`, hint);
      }
      weights.splice(group.start, values.length, ...values);
      missing.delete(group);
    }
    for (const { name, start } of missing) {
      throw this.faults.error(this.features.get(start)?.line ?? 1, `${name} has no weights`, hint);
    }
    return weights;
  }
}

export async function readMosesIni(file: string): Promise<MosesConfig> {
  const faults = new Faults(file, SILENT);
  return new IniReader(await readSections(faults), faults).read();
}
