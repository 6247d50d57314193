import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Role, ShownMention } from '../../report/html/projection-data.ts';
import { Button } from '../common/controls.tsx';
import { classes } from '../common/text.ts';
import { VirtualList } from '../common/virtual-list.tsx';
import { documentName } from './corpus.ts';
import type { Draft } from './draft.ts';
import type { Word } from './edits.ts';
import { type Lighting, PassageView } from './passage.tsx';

const LEAST_ROW_HEIGHT = 52;
const ROLES: readonly Role[] = ['source', 'target', 'gold'];

export interface TextEvents {
  onPoint(id: ShownMention['id'] | undefined): void;
  onPick(picked: { id?: ShownMention['id']; word?: Word; withShift: boolean }): void;
  onAdd(row: number): void;
}

interface Props extends TextEvents {
  draft: Draft;
  rows: readonly number[];
  /** The mention or the word that is looked at. */
  active?: ShownMention | Word;
  selected?: ShownMention['id'];
  word?: Word;
  picking?: unknown;
  goal?: { row: number };
  version: unknown;
}

/** The source and the target, side by side. */
export function TextView(props: Props): VNode {
  const { draft, rows, goal, version } = props;
  const { sources, target, figures } = draft.corpus.header;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => listen(holder.current as HTMLElement, props));
  // The focus is no second selection.
  useLayoutEffect(
    () => holder.current?.querySelector<HTMLElement>('.mention:not(.selected) > .ending > :focus')?.blur(),
    [goal],
  );
  const place = useMemo(() => goal && { index: rows.indexOf(goal.row), part: '.selected, .chosen' }, [goal]);
  const isAlone = sources.length === 0;
  return (
    <div class={classes({ text: true, 'with-gold': figures, alone: isAlone })} ref={holder}>
      <div class="row column-heads">
        <span />
        {!isAlone && (
          <p>
            Source <bdi>{sources.join(', ')}</bdi>
          </p>
        )}
        <p>
          {isAlone ? 'Resolved' : 'Projected'} <bdi>{target}</bdi>
        </p>
        {figures && <p>Gold</p>}
      </div>
      <VirtualList
        label={isAlone ? 'Sentences' : 'Sentence pairs'}
        count={rows.length}
        leastHeight={LEAST_ROW_HEIGHT}
        goal={place}
        version={version}
        draw={(index) => <RowView {...props} row={rows[index]} previous={rows[index - 1]} />}
      />
    </div>
  );
}

function RowView(props: Props & { row: number; previous?: number }): VNode {
  const { draft, row, previous, onAdd } = props;
  const { corpus } = draft;
  const { passages } = corpus.rows[row];
  const document = corpus.documentOf(row);
  const mentions = draft.inRow(row);
  const chains = draft.chainsAt(row);
  const lighting = lightingOf(props, row);
  const { sources, figures } = corpus.header;
  const roles = ROLES.filter((role) => ({ source: sources.length > 0, target: true, gold: figures })[role]);
  const passageView = (index: number): VNode => {
    const own = mentions.filter(({ passage }) => passage === index);
    const speech = draft.speechIn({ row, passage: index });
    return (
      <PassageView key={index} passage={passages[index]} mentions={own} {...{ index, chains, speech, lighting }} />
    );
  };
  const number = (passages.find(({ role }) => role === 'target') ?? passages[0])?.number;
  return (
    <>
      {(previous === undefined || corpus.documentOf(previous) !== document) && (
        <h2 class="document">
          <bdi>{documentName(document)}</bdi>
        </h2>
      )}
      <div class="row" data-row={row}>
        <span class="number">{number}</span>
        {roles.map((role) => (
          <div key={role} class={`side ${role}`}>
            {[...passages.keys()].filter((index) => passages[index].role === role).map(passageView)}
          </div>
        ))}
        <Button class="add" label={`Add a mention to sentence ${number}`} onClick={() => onAdd(row)}>
          +
        </Button>
      </div>
    </>
  );
}

function lightingOf({ draft: { corpus }, active, selected, word }: Props, row: number): Lighting {
  const links = active?.row === row ? corpus.linksAt(row, active.places) : [];
  const aligned = new Set(links.flatMap(({ from, to }) => [from, to]));
  const chosen = { selected, aligned, word: word?.row === row ? word.places[0] : undefined };
  if (!active || !('id' in active)) return { ...chosen, mentions: [] };
  const chain = corpus.documentOf(active.row) === corpus.documentOf(row) ? active.chain : undefined;
  return { ...chosen, chain, mentions: [active.id, ...active.partners] };
}

/** One set of listeners serves all words and mentions. Returns what removes them. */
function listen(holder: HTMLElement, { onPoint, onPick, selected, picking }: Props): () => void {
  const dataAt = <T = number>({ target }: Event, key: string): T | undefined =>
    JSON.parse((target as Element).closest<HTMLElement>(`[data-${key}]`)?.dataset[key] ?? 'null') ?? undefined;
  const pick = (event: MouseEvent): void => {
    const [row, passage, place] = ['row', 'passage', 'place'].map((key) => dataAt(event, key));
    if (row === undefined || passage === undefined) return;
    const word: Word | undefined = place === undefined ? undefined : { row, passage, places: [place] };
    const id = event.altKey ? undefined : dataAt<ShownMention['id']>(event, 'mention');
    onPick({ id, word, withShift: event.shiftKey });
  };
  const point = (event: Event): void => onPoint(dataAt(event, 'mention'));
  const select = (event: Event): void => {
    const id = dataAt<ShownMention['id']>(event, 'mention');
    if (picking) onPoint(id);
    else if (id !== undefined && id !== selected) onPick({ id, withShift: false });
  };
  const controller = new AbortController();
  const { signal } = controller;
  holder.addEventListener('click', pick, { signal });
  // Shift and a click would otherwise select text.
  holder.addEventListener('mousedown', (event) => event.shiftKey && event.preventDefault(), { signal });
  for (const type of ['mousemove', 'mouseleave']) holder.addEventListener(type, point, { signal });
  holder.addEventListener('focusin', select, { signal });
  return () => controller.abort();
}
