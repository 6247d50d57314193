import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from './support/environment.ts';

/** From the top down; docs/architecture.md describes each. */
const LAYERS =
  'index.ts cli serve commands viewer report pipeline checks pronouns project corpus score translate align resolve parse encoder learn formats text languages document support'.split(
    ' ',
  );
const SOURCE = join(ROOT, 'src');

const layerOf = (path: string) => LAYERS.indexOf(relative(SOURCE, path).split(sep)[0]);

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => join(SOURCE, path));

const importsIn = (code: string, file: string) =>
  ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName));

const imports = files.flatMap((file) =>
  importsIn(readFileSync(file, 'utf8'), file).map((imported) => ({ file, imported })),
);

it('has every source file in a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

it('imports only down the layers', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, imported }) => layerOf(imported) < layerOf(file))).toEqual([]);
});

it('has no circle of imports', () => {
  // Imports of types vanish in the build.
  const withoutTypes = (file) => readFileSync(file, 'utf8').replace(/^(import|export) type [^;=]*from '.*';/gm, '');
  const graph = new Map(files.map((file) => [file, importsIn(withoutTypes(file), file)]));
  const done = new Set();
  const circlesFrom = (file, path = []) => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].map((step) => relative(SOURCE, step))];
    if (done.has(file)) return [];
    const circles = graph.get(file).flatMap((imported) => circlesFrom(imported, [...path, file]));
    done.add(file);
    return circles;
  };
  expect(files.flatMap((file) => circlesFrom(file))).toEqual([]);
});

it("reaches a language's folder only through the loader", () => {
  const languageOf = (path) => /^languages.([a-z]{2,3})[\\/]/.exec(relative(SOURCE, path))?.[1];
  expect(imports.filter(({ file, imported }) => languageOf(imported) && !languageOf(file))).toEqual([]);
});
