type Sex = 'masculine' | 'feminine';

/** Masculine and feminine endings, or whole words, in the notation of `AgreementTable`. */
export class GenderPairs {
  private readonly pairs: { masculine: string; feminine: string; case?: string }[];

  constructor(
    notation: string,
    private readonly areWords: boolean = false,
  ) {
    this.pairs = (notation.match(/\S+/g) ?? []).map((pair) => {
      const [masculine, feminine, name] = pair.split(/[/:]/);
      return { masculine, feminine, case: name };
    });
  }

  /** Whether the longest ending that a form has is of this gender alone. */
  shows(form: string, sex: Sex): boolean {
    return this.endingLength(form, sex) > this.endingLength(form, sex === 'masculine' ? 'feminine' : 'masculine');
  }

  /** Of the longest ending of this gender that a form has; -1 without any. */
  endingLength(form: string, sex: Sex): number {
    return this.matching(form, sex)[0]?.[sex].length ?? -1;
  }

  /** Whether a form has any of the endings. */
  knows(form: string): boolean {
    return this.matching(form, 'masculine').length + this.matching(form, 'feminine').length > 0;
  }

  /** The form in the other gender than `sex`, if the pairs leave no doubt. */
  turned(form: string, sex: Sex, isInCase: (name: string) => boolean): string | undefined {
    const pairs = this.matching(form, sex).filter((pair) => pair.case === undefined || isInCase(pair.case));
    const other = sex === 'masculine' ? 'feminine' : 'masculine';
    const endings = new Set(pairs.filter((pair) => pair[sex] === pairs[0][sex]).map((pair) => pair[other]));
    return endings.size === 1 ? form.slice(0, form.length - pairs[0][sex].length) + [...endings][0] : undefined;
  }

  /** The longest first. */
  private matching(form: string, sex: Sex): GenderPairs['pairs'] {
    return this.pairs
      .filter((pair) => (this.areWords ? form === pair[sex] : form.endsWith(pair[sex])))
      .sort((a, b) => b[sex].length - a[sex].length);
  }
}
