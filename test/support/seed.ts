// Lets src/languages/folders.ts require a language's data from its TypeScript source.
import 'tsx/cjs';
import fc from 'fast-check';

fc.configureGlobal({ seed: 2018 });
