import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { isOpenToDoubt } from '../project/join/join.ts';
import type { Projection } from '../project/outcome.ts';
import { runInTurns } from '../project/pausable.ts';
import { type ProjectionSettings, pausableProjection } from '../project/projection.ts';
import type { LinkedText } from './linking.ts';
import { withResolvedTarget } from './resolving-target.ts';
import type { Stages } from './stages.ts';

export interface ProjectedPair {
  /** The first source's pair, with any annotation that its target has, on the nodes that `projection` names. */
  given: DocumentPair;
  projection: Projection;
  /** The first source, with the entities that the target's come from. */
  source: Document;
  /** The version of the target that has its utterances, if any has. */
  speech?: Document;
}

/** Annotates the target that these pairs share, each from a source of its own. */
export async function projectDocument(
  linked: readonly DocumentPair[],
  { parser, targetResolver: resolver }: Stages,
  settings: Omit<ProjectionSettings, 'also' | 'resolvedTarget'>,
): Promise<ProjectedPair> {
  const { pairs, resolvedTarget } =
    parser && resolver ? await withResolvedTarget(linked, { parser, resolver }, settings) : { pairs: linked };
  const [given, ...also] = pairs;
  const projection = await runInTurns(pausableProjection(given, { ...settings, also, resolvedTarget }));
  const speech = projection.target.resolution?.utterances ? undefined : resolvedTarget;
  return { given, projection, source: isOpenToDoubt(given.source) ? projection.pairs[0].source : given.source, speech };
}

/** Every stage and setting that changes the projection from these sources, for a signature. */
export function projectionSettings(
  sources: readonly LinkedText[],
  { method = 'refined', combine = 'union', minConfidence, zeros, dropped }: ProjectionSettings,
): Record<string, string | number | undefined> {
  const stages = sources.flatMap((source) => Object.entries(source.stages.settings)).filter(([, value]) => value);
  return {
    method,
    aligner: sources.map(({ description }) => description).join('+'),
    ...Object.fromEntries(stages),
    combine: sources.length > 1 ? combine : undefined,
    'min-confidence': minConfidence,
    zeros: zeros === false ? 'no' : undefined,
    dropped: dropped === 'zero' ? undefined : dropped,
  };
}
