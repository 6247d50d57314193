#!/usr/bin/env node
import { run } from './program.ts';

// A failed write also reaches its callback, which is where `run` learns of it.
process.stdout.on('error', () => {});
process.exitCode = await run(process.argv.slice(2));
