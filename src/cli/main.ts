#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { endPromptlyOnInterrupt } from './interrupt.ts';
import { run } from './program.ts';

// Left alone, V8 lets the heap grow to four times what is live before it collects.
setFlagsFromString('--heap-growing-percent=20');
// A failed write also reaches its callback, which is where `run` learns of it.
process.stdout.on('error', () => {});
// With `2>&1 | head`, messages have no reader either. That must not end a run that has files to finish.
process.stderr.on('error', () => {});
// Past a limit on file size, the write must fail with a message: the default is to die in silence.
process.on('SIGXFSZ', () => {});
endPromptlyOnInterrupt();
process.exitCode = await run(process.argv.slice(2));
