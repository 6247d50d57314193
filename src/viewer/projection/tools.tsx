import type { VNode } from 'preact';
import { ENTITY_TYPES } from '../../document/coreference.ts';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { Button, type Options, Select } from '../common/controls.tsx';
import { focusOn, useKeys } from '../common/keys.ts';
import { type Draft, isInOutput, isLost } from './draft.ts';
import { added, changed, type Edge, placed, rejected, stepped, subjectOf, type Word } from './edits.ts';
import { spanOf } from './outline.ts';
import type { Session } from './session.ts';

/** The menus offer what lies in this many rows around the selection; any other entity can be picked in the text. */
const MENU_REACH = 150;

const EDGES: readonly { edge: Edge; name: string; keys: [back: string, forward: string] }[] = [
  { edge: 'start', name: 'Start', keys: ['[', ']'] },
  { edge: 'end', name: 'End', keys: ['{', '}'] },
  { edge: 'both', name: 'Whole', keys: ['<', '>'] },
];

interface Props extends Session {
  onConfirmed(): void;
}

/** The corrections that the selection allows. */
export function Tools(props: Props): VNode | null {
  const { draft, selected, word } = props;
  if (selected && isInOutput(selected)) return <MentionTools {...props} mention={selected} />;
  if (word && draft.corpus.passageOf(word).role === 'target') return <WordTools {...props} word={word} />;
  if (!selected || !(isLost(selected) || selected.role === 'target')) return null;
  const [edit, name] = isLost(selected)
    ? [placed(draft, selected), 'Place in the translation']
    : [changed(draft, selected), 'Restore'];
  return (
    <div class="tools">
      <AddButton {...props} shortcut="a" edit={edit} name={name} />
    </div>
  );
}

function AddButton({
  edit,
  name,
  shortcut,
  onEdit,
}: Props & { edit?: ShownMention; name: string; shortcut: string }): VNode {
  const add = edit && (() => onEdit(edit));
  useKeys({ [shortcut]: add });
  return (
    <Button shortcut={shortcut} onClick={add}>
      {name}
    </Button>
  );
}

function WordTools(props: Props & { word: Word }): VNode {
  const { draft, word, onDescribe } = props;
  const subject = subjectOf(draft, word);
  const speech = draft.speechIn(word).find(({ place, isGiven }) => place === word.places[0] && !isGiven);
  const party = (role: 'speaker' | 'addressee', label: string): VNode => (
    <Select
      label={label}
      value={speech?.[role] ?? ''}
      options={partyOptions(draft, word)}
      onChange={(name) => onDescribe(`change the ${role}`, { speech: spanOf(draft.corpus, word), [role]: name })}
    />
  );
  useKeys({ m: () => focusOn('.tools select') });
  return (
    <div class="tools">
      {speech && [party('speaker', 'Speaker'), party('addressee', 'Addressee')]}
      <AddButton {...props} shortcut="a" edit={added(draft, [word])} name="Add a mention here" />
      {subject && <AddButton {...props} shortcut="z" edit={added(draft, [subject])} name="Add its dropped subject" />}
    </div>
  );
}

function MentionTools(props: Props & { mention: ShownMention }): VNode {
  const { draft, mention, picking, onPicking, onEdit, onDescribe, onConfirmed } = props;
  const { name, label, type = '' } = draft.chainsAt(mention.row)[mention.chain];
  const action = (edit: ShownMention | undefined): (() => void) | undefined => edit && (() => onEdit(edit));
  const keys: Record<string, (() => void) | undefined> = {
    x: action(rejected(mention)),
    c: () => {
      onEdit(changed(draft, mention));
      onConfirmed();
    },
    m: () => focusOn('.tools select'),
    e: () => onPicking('entity'),
    p: () => onPicking('part'),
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
            <Button label={`${name} one word earlier`} shortcut={back} isStep onClick={keys[back]}>
              −
            </Button>
            <Button label={`${name} one word later`} shortcut={forward} isStep onClick={keys[forward]}>
              +
            </Button>
          </div>
        </div>
      ))}
      <Select
        label="Entity"
        value={`${mention.chain}`}
        options={entityOptions(draft, mention)}
        onChange={(chain) => onEdit(changed(draft, mention, { chain: Number(chain) }))}
      />
      <Select
        label="Entity type"
        value={type}
        options={[...new Set(['', ...ENTITY_TYPES, type])].map((one) => [one, one || 'none'])}
        onChange={(chosen) => onDescribe(`change the type of “${label}”`, { entity: name, type: chosen })}
      />
      <Button
        label="Pick its entity in the text or the list"
        shortcut="e"
        pressed={picking === 'entity'}
        onClick={keys.e}
      >
        Pick
      </Button>
      <Button label="Pick a part of its entity" shortcut="p" pressed={picking === 'part'} onClick={keys.p}>
        Part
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

function rowsAround({ corpus }: Draft, centre: number): number[] {
  const rows = Array.from({ length: 2 * MENU_REACH }, (_, at) => centre - MENU_REACH + at);
  return rows.filter((row) => corpus.rows[row]?.document === corpus.rows[centre].document);
}

function entityOptions(draft: Draft, mention: ShownMention): Options<string> {
  const chains = draft.chainsAt(mention.row);
  const around = rowsAround(draft, mention.row).flatMap((row) => draft.inRow(row));
  const options = [...new Set(around.filter(({ role }) => role !== 'gold').map(({ chain }) => chain))]
    .filter((chain) => chain === mention.chain || changed(draft, mention, { chain }))
    .sort((a, b) => a - b)
    .map((chain) => [`${chain}`, `${chain + 1} · ${chains[chain].label}`] as const);
  return [...options, [`${chains.length}`, 'A new entity']];
}

/** Those who speak or are spoken to nearby, and then the other entities that may be people. */
function partyOptions(draft: Draft, { row: centre }: Word): Options<string> {
  const [rows, chains] = [rowsAround(draft, centre), draft.chainsAt(centre)];
  const parties = rows.flatMap((row) =>
    draft.corpus.rows[row].passages.flatMap(({ speech = [] }, passage) =>
      [...speech, ...draft.speechIn({ row, passage })].flatMap(({ speaker = '', addressee = '' }) => [
        speaker,
        addressee,
      ]),
    ),
  );
  const people = rows
    .flatMap((row) => draft.inRow(row).filter(isInOutput))
    .filter(({ chain, type }) => (chains[chain].type || 'person') === 'person' && !type?.endsWith('pronoun'))
    .map((mention) => draft.corpus.textOf(mention));
  return [...new Set(['', ...parties, ...people])].map((name) => [name, name || 'unknown']);
}
