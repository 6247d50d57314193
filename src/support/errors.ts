/**
 * - `BAD_CALL`: the arguments are wrong, whatever the files hold
 * - `FILE_ACCESS`: the system refused to read or write
 * - `BAD_ENCODING`, `BAD_FORMAT`: one file is malformed
 * - `MISMATCH`: files that belong together do not fit
 * - `EXISTING_ANNOTATION`: the target already has coreference
 * - `UNSUPPORTED`: a well-formed feature, language or format version that this release cannot use
 * - `LIMIT`: input past a stated limit
 * - `MISSING_DEPENDENCY`: an optional package or a model is not there
 * - `PROCESS_FAILED`: a worker thread or an outside command died
 */
export type ErrorCode =
  | 'BAD_CALL'
  | 'FILE_ACCESS'
  | 'BAD_ENCODING'
  | 'BAD_FORMAT'
  | 'MISMATCH'
  | 'EXISTING_ANNOTATION'
  | 'UNSUPPORTED'
  | 'LIMIT'
  | 'MISSING_DEPENDENCY'
  | 'PROCESS_FAILED';

export interface Place {
  file?: string;
  /** Counts from 1. */
  line?: number;
}

/**
 * A fault that the user can put right. `message` has the place and the cause, `hint` the remedy. Like all messages
 * they name an option as a program writes it, `{ sourceLang }` or `{ existing: 'replace' }`.
 */
export class AntecedeError extends Error {
  override readonly name: string = 'AntecedeError';
  readonly code: ErrorCode;
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly hint: string;

  constructor(code: ErrorCode, cause: string, details: Place & { hint: string }) {
    super(located(details, cause));
    this.code = code;
    this.file = details.file;
    this.line = details.line;
    this.hint = details.hint;
  }

  /** The same fault, for a caller that knows a better remedy. */
  withHint(hint: string): AntecedeError {
    const { code, file, line, message } = this;
    return Object.assign(new AntecedeError(code, message, { hint }), { file, line });
  }
}

export function located({ file, line }: Place, message: string): string {
  if (file === undefined) return message;
  return `${file === '-' ? 'standard input' : file}${line ? `:${line}` : ''}: ${message}`;
}

const SYSTEM_FAULTS: Record<string, [cause: string, hint: string]> = {
  ENOENT: ['no such file or folder', 'check the path'],
  ENOTDIR: ['a part of the path is not a folder', 'check the path'],
  EISDIR: ['this is a folder', 'name a file'],
  EACCES: ['permission denied', 'check the permissions, or use another path'],
  EPERM: ['the system does not permit this', 'check the permissions, and close any program that has the file open'],
  EBUSY: ['another program has the file open', 'close it there, or use another path'],
  EROFS: ['the disk is read-only', 'write to another place'],
  ENOSPC: ['the disk is full', 'free some space, or write to another disk'],
  EFBIG: ['the file is larger than the system allows', 'write to another disk, or to a name that ends in .gz'],
  Z_BUF_ERROR: ['the gzip data is cut short', 'copy or download the file again'],
  Z_DATA_ERROR: ['the gzip data is damaged', 'if the file is not gzipped, take .gz off its name'],
};

/** Turns an error of the file system or of zlib into ours. Other errors, and a closed pipe, pass through. */
export function fileError(error: unknown, file: string): unknown {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined || code === undefined || code === 'EPIPE') return error;
  const [cause, usualHint] = SYSTEM_FAULTS[code] ?? [message, 'check the path and the disk'];
  // The shells of Windows hand a pattern on as it is.
  const hint =
    code === 'ENOENT' && file.includes('*')
      ? 'the shell found no files for the *, or does not expand it: name each file'
      : usualHint;
  return new AntecedeError(code.startsWith('Z_') ? 'BAD_FORMAT' : 'FILE_ACCESS', cause, { file, hint });
}
