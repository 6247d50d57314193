import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ROOT } from './support/environment.ts';

/** From the top down; docs/architecture.md describes each. */
const LAYERS =
  'index.ts cli commands viewer report pronouns project corpus score translate align resolve parse encoder learn formats text languages document support'.split(
    ' ',
  );
const SOURCE = join(ROOT, 'src');

const layerOf = (path: string) => LAYERS.indexOf(relative(SOURCE, path).split(sep)[0]);

const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => join(SOURCE, path));

const imports = files.flatMap((file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
    .map(({ fileName }) => ({ file, imported: join(dirname(file), fileName) })),
);

it('has every source file in a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
});

it('imports only down the layers', () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, imported }) => layerOf(imported) < layerOf(file))).toEqual([]);
});
