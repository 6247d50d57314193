export { AntecedeError, type ErrorCode } from './support/errors.ts';
export type { Progress, Reporter } from './support/reporter.ts';
