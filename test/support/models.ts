import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ModelCache } from '../../src/encoder/hub/cache.ts';
import { DEFAULT_ENCODER } from '../../src/encoder/model-files.ts';
import { lacks, ROOT } from './environment.ts';

/** For `skipIf`. CI downloads the models; elsewhere, the tests use those that are already there. */
export const lacksModels = (...models: string[]) =>
  lacks(
    existsSync(join(ROOT, 'node_modules/onnxruntime-node')) &&
      models.every((model) => existsSync(join(new ModelCache(model).folder, 'snapshots'))),
  );

export const noEncoder = lacksModels(DEFAULT_ENCODER);
