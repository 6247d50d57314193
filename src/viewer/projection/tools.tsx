import type { VNode } from 'preact';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { Button, Select } from '../common/controls.tsx';
import { focusOn, useKeys } from '../common/keys.ts';
import { type Draft, isInOutput, isLost } from './draft.ts';
import { type Edge, inChain, placed, rejected, relocated, stepped } from './edits.ts';

/** The menu offers the entities of this many rows around the mention; any other can be picked in the text. */
const MENU_REACH = 150;

const EDGES: readonly { edge: Edge; name: string; keys: [back: string, forward: string] }[] = [
  { edge: 'start', name: 'Start', keys: ['[', ']'] },
  { edge: 'end', name: 'End', keys: ['{', '}'] },
  { edge: 'both', name: 'Whole', keys: ['<', '>'] },
];

interface Props {
  draft: Draft;
  mention: ShownMention;
  isPicking: boolean;
  onPicking(isPicking: boolean): void;
  onEdit(edit: ShownMention): void;
  /** An edit that changes nothing but the confidence. */
  onConfirm(edit: ShownMention): void;
}

/** The corrections that the inspected mention allows. */
export function Tools(props: Props): VNode | null {
  const { draft, mention } = props;
  if (isInOutput(mention)) return <TargetTools {...props} />;
  if (isLost(mention)) return <AddTool {...props} edit={placed(draft, mention)} name="Place in the translation" />;
  if (mention.role !== 'target') return null;
  return <AddTool {...props} edit={relocated(draft, mention)} name="Restore" />;
}

export function AddTool({ edit, name, onEdit }: Pick<Props, 'onEdit'> & { edit?: ShownMention; name: string }): VNode {
  const add = edit && (() => onEdit(edit));
  useKeys({ a: add });
  return (
    <div class="tools">
      <Button shortcut="a" onClick={add}>
        {name}
      </Button>
    </div>
  );
}

function TargetTools({ draft, mention, isPicking, onPicking, onEdit, onConfirm }: Props): VNode {
  const confirmed = relocated(draft, mention);
  const action = (edit: ShownMention | undefined): (() => void) | undefined => edit && (() => onEdit(edit));
  const keys: Record<string, (() => void) | undefined> = {
    x: action(rejected(mention)),
    c: confirmed && (() => onConfirm(confirmed)),
    m: () => focusOn('.tools select'),
    e: () => onPicking(!isPicking),
  };
  for (const { edge, keys: pair } of EDGES) {
    keys[pair[0]] = action(stepped(draft, mention, edge, -1));
    keys[pair[1]] = action(stepped(draft, mention, edge, 1));
  }
  useKeys(keys);
  return (
    <div class="tools">
      {EDGES.map(({ name, keys: [back, forward] }) => (
        <div key={name} class="field">
          <span>{name}</span>
          <div class="pair">
            <Button label={`${name} one word earlier`} shortcut={back} onClick={keys[back]}>
              −
            </Button>
            <Button label={`${name} one word later`} shortcut={forward} onClick={keys[forward]}>
              +
            </Button>
          </div>
        </div>
      ))}
      <Select
        label="Entity"
        value={`${mention.chain}`}
        options={entityOptions(draft, mention)}
        onChange={(chain) => action(inChain(draft, mention, Number(chain)))?.()}
      />
      <Button label="Pick its entity in the text or the list" shortcut="e" pressed={isPicking} onClick={keys.e}>
        Pick
      </Button>
      <Button shortcut="x" onClick={keys.x}>
        Reject
      </Button>
      <Button shortcut="c" onClick={keys.c}>
        Confirm
      </Button>
    </div>
  );
}

function entityOptions(draft: Draft, mention: ShownMention): [string, string][] {
  const { corpus } = draft;
  const document = corpus.documentOf(mention.row);
  const examples = new Map<number, ShownMention>();
  const end = Math.min(mention.row + MENU_REACH, corpus.rows.length);
  for (let row = Math.max(mention.row - MENU_REACH, 0); row < end; row++) {
    if (corpus.documentOf(row) !== document) continue;
    for (const other of draft.inRow(row)) if (other.role !== 'gold') examples.set(other.chain, other);
  }
  const options = [...examples]
    .filter(([chain]) => chain === mention.chain || inChain(draft, mention, chain))
    .sort(([a], [b]) => a - b)
    .map(([chain, example]): [string, string] => [
      `${chain}`,
      `${chain + 1} · ${document.chains[chain]?.label ?? corpus.textOf(example)}`,
    ]);
  return [...options, [`${draft.freeChain(mention.row)}`, 'A new entity']];
}
