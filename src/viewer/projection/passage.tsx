import type { VNode } from 'preact';
import type { Chain, Passage, ShownMention, Speech } from '../../report/html/projection-data.ts';
import { classes, directionOf } from '../common/text.ts';
import { formsOf } from './corpus.ts';
import { isLost } from './draft.ts';
import { chainStyle, statusOf } from './labels.ts';
import { isAddedZero } from './outline.ts';

/** What stands out in a row. */
export interface Lighting {
  chain?: number;
  /** The mention that is looked at, and its partners. */
  mentions: readonly ShownMention['id'][];
  selected?: ShownMention['id'];
  /** The place of a word that is selected. */
  word?: number;
  /** Words at either end of its links. */
  aligned: ReadonlySet<number>;
}

interface Props {
  passage: Passage;
  index: number;
  mentions: readonly ShownMention[];
  chains: readonly Chain[];
  speech: readonly Speech[];
  lighting: Lighting;
}

/** A node, and the mentions around it from the outermost in. */
interface Covered {
  place: number;
  form: string;
  covers: ShownMention[];
}

const DOUBTFUL_BELOW = 0.5;

/** A sentence with its mentions as nested boxes. One that has a gap, or crosses another, is drawn in pieces. */
export function PassageView({ passage, index, mentions, chains, speech, lighting }: Props): VNode {
  const forms = formsOf(passage);
  const zeros = mentions.filter(isAddedZero).map(({ places }) => places[0]);
  const largestFirst = mentions.toSorted((a, b) => b.places.length - a.places.length);
  const nodes = [...new Set([...forms.map((_, at) => passage.start + at), ...zeros])]
    .sort((a, b) => a - b)
    .map((place): Covered => {
      const around = [Math.floor(place), Math.ceil(place)];
      const covers = largestFirst.filter(
        ({ places }) => places[0] === place || around.every((one) => places.includes(one)),
      );
      return { place, form: forms[place - passage.start] ?? '∅ ', covers };
    });

  // "im" stays as it is written, and stands for its last word, unless something begins or ends inside it.
  for (const { first, last, form } of passage.tokens ?? []) {
    const parts = nodes.filter(({ place }) => place >= passage.start + first && place <= passage.start + last);
    const isAlike = parts.every(
      ({ covers }) => `${covers.map(({ id }) => id)}` === `${parts[0].covers.map(({ id }) => id)}`,
    );
    if (isAlike && !speech.some(({ place }) => place === parts[0].place))
      nodes.splice(nodes.indexOf(parts[0]), parts.length, { ...parts[parts.length - 1], form });
  }

  const word = ({ place, form }: Covered): VNode => {
    const zero = !Number.isInteger(place) || passage.ids?.[place - passage.start].includes('.');
    return (
      <span
        class={classes({ word: true, zero, aligned: lighting.aligned.has(place), chosen: place === lighting.word })}
        data-place={place}
      >
        {form.trimEnd()}
      </span>
    );
  };

  const box = (run: Covered[], depth: number): VNode => {
    const mention = run[0].covers[depth];
    const { id, chain, places } = mention;
    const isLast = run[run.length - 1].place === places[places.length - 1];
    const text = places.map((place) => forms[place - passage.start] ?? '∅').join('');
    const tag = isLast ? (
      <button type="button" class="tag" aria-label={`${text.trimEnd()}, entity ${chain + 1}, ${statusOf(mention)}`}>
        {chain + 1}
        {signOf(mention)}
        {chains[chain].parts?.map((part, at) => `${at > 0 ? '+' : ' ='}${part + 1}`)}
      </button>
    ) : (
      <span class="tag">{chain + 1}…</span>
    );
    const inside = inline(run, depth + 1);
    return (
      <span class={mentionClasses(mention, lighting)} style={chainStyle(chain)} data-mention={JSON.stringify(id)}>
        {inside.slice(0, -1)}
        <span class="ending">
          {inside.at(-1)}
          {tag}
        </span>
      </span>
    );
  };

  const inline = (part: Covered[], depth: number): (VNode | string)[] =>
    runsOf(part, depth).flatMap((run, at, runs) => {
      const shown = run[0].covers[depth] ? box(run, depth) : word(run[0]);
      const isSpaced = run[run.length - 1].form.endsWith(' ') && at < runs.length - 1;
      const labels =
        depth === 0 || at > 0
          ? speech.filter(({ place }) => place === run[0].place).map((one) => speechLabel(one, lighting))
          : [];
      return [...labels, shown, ...(isSpaced ? [' '] : [])];
    });

  return (
    <p class="passage" lang={passage.language ?? ''} dir={directionOf(passage.forms)} data-passage={index}>
      {inline(nodes, 0)}
    </p>
  );
}

/** It selects the first word of the speech, and not a mention around that. */
function speechLabel({ place, speaker, addressee, isGuessed }: Speech, { word }: Lighting): VNode {
  return (
    <button
      type="button"
      class={classes({ speaker: true, chosen: place === word })}
      data-place={place}
      data-mention="null"
    >
      <bdi>{speaker || 'unknown'}</bdi>
      {speaker && isGuessed && '?'}
      {addressee && <bdi> → {addressee}</bdi>}
    </button>
  );
}

/** Neighbours that lie in one mention at this depth; any other node is a run by itself. */
function runsOf(nodes: readonly Covered[], depth: number): Covered[][] {
  const runs: Covered[][] = [];
  for (const node of nodes) {
    const run = runs.at(-1);
    if (run && node.covers[depth] && run[0].covers[depth] === node.covers[depth]) run.push(node);
    else runs.push([node]);
  }
  return runs;
}

function mentionClasses(mention: ShownMention, { chain, mentions, selected }: Lighting): string {
  return classes({
    mention: true,
    lit: mention.chain === chain,
    active: mentions.includes(mention.id),
    selected: mention.id === selected,
    lost: isLost(mention),
    rejected: mention.role === 'target' && mention.reason === 'rejected',
  });
}

function signOf(mention: ShownMention): string {
  if (isLost(mention) || mention.reason === 'rejected') return '×';
  if (mention.error) return '!';
  if (mention.role === 'target' && mention.reason === 'corrected') return '*';
  return (mention.confidence ?? 1) < DOUBTFUL_BELOW ? '?' : '';
}
