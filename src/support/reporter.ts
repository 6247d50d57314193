export interface Progress {
  advance(steps?: number): void;
  finish(): void;
}

/** Receives what a command says beside its result. */
export interface Reporter {
  info(message: string): void;
  warn(message: string): void;
  /** Announces long work; `total` is absent when the amount is not known. */
  progress(label: string, total?: number): Progress;
}

export const SILENT: Reporter = {
  info() {},
  warn() {},
  progress: () => ({ advance() {}, finish() {} }),
};

/** `counted(2, 'entity', 'entities')` is "2 entities". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`;
}
