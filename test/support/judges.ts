import { python } from './run.ts';

/** What the UD validator objects to at a level with --coref; empty for a valid file. */
export function validatorErrors(file: string, level = 2) {
  const { status, stdout, stderr } = python([
    '-m',
    'udtools.cli',
    '--lang',
    'ud',
    '--level',
    `${level}`,
    '--coref',
    file,
  ]);
  const report = `${stdout}${stderr}`;
  return status === 0 && report.includes('*** PASSED ***') ? '' : report || 'the validator did not run';
}

/** How many mentions udapi finds in a file. Throws if udapi cannot load it. */
export function udapiMentionCount(file: string) {
  const script = 'import sys, udapi; print(len(udapi.Document(sys.argv[1]).coref_mentions))';
  const { status, stdout, stderr } = python(['-c', script, file]);
  if (status !== 0) throw new Error(`udapi failed: ${stderr}`);
  return Number(stdout);
}
