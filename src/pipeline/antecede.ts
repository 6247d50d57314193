import type { CheckedSystem, CheckResult } from '../checks/result.ts';
import type { PairingOptions } from '../corpus/options.ts';
import { pairTexts } from '../corpus/text.ts';
import { loadMorphology } from '../languages/morphology/morphology.ts';
import { traceToSources } from '../project/trace.ts';
import type { EntityOptions, Resolver } from '../resolve/resolver.ts';
import { cancellable, throwIfCancelled } from '../support/cancellation.ts';
import { AntecedeError } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { SILENT } from '../support/reporter.ts';
import {
  type CheckCall,
  checkCall,
  type LoadOptions,
  type PairCall,
  type ProjectCall,
  type ResolveCall,
  type TextInput,
} from './calls.ts';
import { checkTexts } from './checking.ts';
import {
  checkSettings,
  languageWithGrammar,
  openExaminer,
  refuseDetectedLanguage,
  refuseDoubtfulLanguage,
  refuseNamedLanguage,
  translatedDocuments,
} from './examining.ts';
import { Input } from './input.ts';
import { type LinkedText, linkTexts } from './linking.ts';
import { Models } from './models.ts';
import { type Job, planRun } from './plan.ts';
import { projectDocument, projectionSettings } from './projecting.ts';
import { ProjectedTexts } from './results/projected-texts.ts';
import { TextResult } from './results/text-result.ts';
import type { Projected, Resolved } from './results/types.ts';
import { openStages, resolverSettings } from './stages.ts';

/** What the command gives for one system. */
export type Checked = Omit<CheckedSystem, 'name' | 'file'> & Omit<CheckResult, 'systems' | 'comparisons' | 'passed'>;

/** The loaded models. Calls may overlap, and write neither text nor vectors to disk. */
export interface Antecede {
  /** Finds a text's mentions and entities. */
  resolve(text: TextInput, options?: ResolveCall): Promise<Resolved>;
  /** Finds the entities of a text and of its translation, and which are the same. */
  project(source: TextInput, target: TextInput, options?: ProjectCall): Promise<Projected>;
  /** Finds where a translation of an English text loses track of who is who. */
  check(source: TextInput, target: TextInput, options?: CheckCall): Promise<Checked>;
  /** Waits for the calls under way, and frees the models. */
  close(): Promise<void>;
}

export async function load(options: LoadOptions = {}): Promise<Antecede> {
  checkCall('load', {}, options);
  const models = new Models({ ...options, vectorCache: false });
  try {
    // What is missing shows now, rather than in the first call.
    await openStages(planRun('project', { lacksHeads: await models.lacksHeads() }, options), models);
  } catch (error) {
    await models.close();
    throw error;
  }
  const running = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  function run<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    if (closing) throw new AntecedeError('BAD_CALL', 'the models are closed', { hint: 'call load() again' });
    signal?.throwIfAborted();
    const call = cancellable(signal, async () => {
      const result = await work();
      throwIfCancelled();
      return result;
    }).finally(() => running.delete(call));
    running.add(call);
    return call;
  }

  return {
    async resolve(text, call = {}) {
      checkCall('resolve', { text }, call);
      return run(call.signal, () => resolve(text, call, models, options));
    },
    async project(source, target, call = {}) {
      checkCall('project', { source, target }, call);
      return run(call.signal, () => project(source, target, call, models, options));
    },
    async check(source, target, call = {}) {
      checkCall('check', { source, target }, call);
      return run(call.signal, () => check(source, target, call, models, options));
    },
    close() {
      closing ??= Promise.allSettled(running).then(() => models.close());
      return closing;
    },
  };
}

/** A call's own choices come before those of `load`. */
function entityOptions(call: EntityOptions, loaded: EntityOptions): EntityOptions {
  return {
    singletons: call.singletons ?? loaded.singletons,
    predicates: call.predicates ?? loaded.predicates,
    scheme: call.scheme ?? loaded.scheme,
  };
}

async function resolve(text: TextInput, call: ResolveCall, models: Models, loaded: LoadOptions): Promise<Resolved> {
  const input = new Input('text', text, call, call.lang);
  const stages = await openStages(planRun('resolve', {}, loaded), models);
  const options = entityOptions(call, loaded);
  const found = new TextResult(input.given);
  for await (const document of input.documents())
    found.add(await (stages.resolver as Resolver).resolve(document, options));
  return { ...found.result(), signature: signature(resolverSettings(stages, options)) };
}

async function project(
  source: TextInput,
  target: TextInput,
  call: ProjectCall,
  models: Models,
  loaded: LoadOptions,
): Promise<Projected> {
  const inputs = inputsOf(source, target, call);
  const texts = new ProjectedTexts(new TextResult(inputs[0].given), new TextResult(inputs[1].given));
  const options = { ...loaded, ...entityOptions(call, loaded) };
  const { minConfidence, dropped } = call;
  return withLinks(inputs, 'project', call, models, options, {}, async (text) => {
    for await (const pair of text.pairs()) {
      const projected = await projectDocument([pair], text.stages, {
        ...entityOptions(call, loaded),
        minConfidence,
        dropped,
      });
      traceToSources(projected.projection);
      texts.add(projected);
    }
    const settings = projectionSettings([text], { minConfidence, dropped });
    return { ...texts.result(), signature: signature(settings) };
  });
}

async function check(
  source: TextInput,
  target: TextInput,
  call: CheckCall,
  models: Models,
  loaded: LoadOptions,
): Promise<Checked> {
  const { reporter = SILENT } = loaded;
  await refuseNamedLanguage(call.sourceLang);
  const inputs = inputsOf(source, target, { ...call, sourceLang: 'en' });
  if (call.sourceLang === undefined) await refuseDetectedLanguage(await inputs[0].surveyed());
  refuseDoubtfulLanguage(await inputs[1].surveyed());
  const [sourceLines, lines] = inputs.map(({ givenLines }) => new Map(givenLines.map((line, at) => [at + 1, line])));
  const options = { ...loaded, singletons: undefined, predicates: undefined };
  return withLinks(inputs, 'check', call, models, options, { beads: 'translations' }, async (text) => {
    const morphology = await loadMorphology(languageWithGrammar(text.targetLanguage, 'target'));
    const texts = {
      documents: translatedDocuments([text], SILENT),
      examiner: await openExaminer(text, morphology, lines.size, reporter),
      sourceLines,
      systems: [{ place: 0, name: 'target', lines }],
      references: [],
      settings: checkSettings(text, morphology.language),
    };
    const { systems, checks, language, threshold, sourceWords, signature } = (await checkTexts(texts, call)).result;
    const [{ findings, rate, interval, coverage }] = systems;
    return { findings, rate, interval, coverage, checks, language, threshold, sourceWords, signature };
  });
}

function inputsOf(source: TextInput, target: TextInput, call: PairCall): [Input, Input] {
  return [new Input('source', source, call, call.sourceLang), new Input('target', target, call, call.targetLang)];
}

async function withLinks<Result>(
  [source, target]: [Input, Input],
  job: Job,
  call: PairCall,
  models: Models,
  loaded: LoadOptions,
  pairing: PairingOptions,
  work: (text: LinkedText) => Promise<Result>,
): Promise<Result> {
  const settings = { ...loaded, ...call };
  const paired = await pairTexts(
    { source: await source.surveyed(), target: await target.surveyed() },
    settings,
    pairing,
  );
  const { texts, close } = await linkTexts([paired], job, models, settings);
  try {
    return await work(texts[0]);
  } finally {
    await close();
  }
}
