import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Correction, DocumentCorrections } from '../../project/corrections/format.ts';
import type { ReportPart, ShownMention } from '../../report/html/projection-data.ts';
import { hasMoreParts, nextPart } from '../common/parts.ts';
import { useView } from '../common/storage.ts';
import { newId, type Step, useWork, type Work } from '../common/work.ts';
import type { Corpus } from './corpus.ts';
import { correctionFor, correctionsIn, entriesOf, subjectOfKey, valuesOf } from './corrections.ts';
import { addedId, Draft, isInOutput } from './draft.ts';
import { added, changed, reaching, targetWords, type Word } from './edits.ts';
import type { TextEvents } from './text-view.tsx';

/** What the next mention that is picked gives the selected one. */
export type Picking = keyof typeof PICKING;

/** What the reader looks at, and what they have corrected. */
export interface Session extends TextEvents {
  draft: Draft;
  work: Work<DocumentCorrections>;
  isLoaded: boolean;
  /** The one object of all keys and buttons: a mention, or else a word. */
  selected?: ShownMention;
  word?: Word;
  /** It lights up, and nothing acts on it. */
  pointed?: ShownMention;
  /** The row whose selection must be in view. */
  goal?: { row: number };
  picking?: Picking;
  /** The selected mention was made here, so the reader did not go to it. */
  isNew?: boolean;
  notice?: string;
  onPicking(picking: Picking): void;
  /** Selects a mention and scrolls to it. */
  onChoose(mention: ShownMention | undefined): void;
  onEdit(edit: ShownMention | undefined): void;
  /** Corrects the entity of the selected mention, or the speech that begins at the selected word. */
  onDescribe(label: string, correction: Omit<Correction, 'id'>): void;
  onShow(step: Step<DocumentCorrections>): void;
}

interface Focus extends Pick<Session, 'word' | 'picking' | 'isNew' | 'notice'> {
  id?: ShownMention['id'];
  row?: number;
}

const PICKING = {
  entity: 'Select any mention of the entity that it belongs to.',
  part: 'Select a mention of an entity that is a part of this one, or that no longer is.',
};
const NOT_POSSIBLE = 'Not possible: a mention stays in its sentence and document, and may not repeat or cross another.';
const NOT_LOADED = 'The report is still being unpacked. Try again in a moment.';

export function useSession(corpus: Corpus): Session {
  const isLoaded = useRemainingParts(corpus);
  const given = useMemo(() => entriesOf(corpus.header.corrections), []);
  const work = useWork((key) => isLoaded && subjectOfKey(corpus, key).document !== undefined, given);
  const draftNow = (): Draft => new Draft(corpus, isLoaded ? correctionsIn(work.entries) : []);
  const draft = useMemo(draftNow, [work.entries, isLoaded]);
  const [{ focus }, setView] = useView<{ focus: Focus }>('focus', { focus: {} });
  const [pointed, onPoint] = useState<ShownMention['id'] | undefined>(undefined);
  const goal = useMemo(() => (focus.row === undefined ? undefined : { row: focus.row }), [focus, isLoaded]);
  const selected = draft.get(focus.id);
  const word = !selected && focus.word && corpus.rows[focus.word.row] ? focus.word : undefined;

  const goTo = (next: Focus): void => {
    setView({ focus: next });
    onPoint(undefined);
  };
  const refuse = (notice: string): void => goTo({ ...focus, picking: undefined, notice });
  const onEdit: Session['onEdit'] = (edit) => {
    if (!edit || !isLoaded) return refuse(edit ? NOT_LOADED : NOT_POSSIBLE);
    const [document, correction] = [corpus.documentOf(edit.row), correctionFor(draft, edit)];
    const isNew = !draft.get(edit.id);
    const action = isInOutput(edit) ? (isNew ? 'add' : 'correct') : 'reject';
    work.act(`${action} “${corpus.textOf(edit)}”`, valuesOf(document, [correction]));
    const id = isNew ? addedId(document, correction.id) : edit.id;
    goTo({ id, row: edit.row, isNew: isNew || focus.isNew });
  };
  const onDescribe: Session['onDescribe'] = (label, said) => {
    if (!isLoaded || focus.row === undefined) return refuse(NOT_LOADED);
    const document = corpus.documentOf(focus.row);
    const id = draft.rivalOf(document, { id: '', ...said })?.id ?? newId();
    work.act(label, valuesOf(document, [{ id, ...said }]));
    goTo({ ...focus, picking: undefined, notice: undefined });
  };
  const join = (mention: ShownMention, { row, chain }: ShownMention): void => {
    const chains = draft.chainsAt(mention.row);
    const { name, label, parts = [] } = chains[mention.chain];
    if (corpus.documentOf(row) !== corpus.documentOf(mention.row) || !chains[chain].name) refuse(NOT_POSSIBLE);
    else if (focus.picking === 'entity') onEdit(changed(draft, mention, { chain }));
    else if (chain === mention.chain) refuse('Not possible: an entity is no part of itself.');
    else {
      const others = parts.includes(chain) ? parts.filter((part) => part !== chain) : [...parts, chain];
      onDescribe(`change the parts of “${label}”`, { entity: name, parts: others.map((part) => chains[part].name) });
    }
  };
  const onPick: Session['onPick'] = ({ id, word, withShift }) => {
    const picked = draft.get(id);
    const editable = selected && isInOutput(selected) ? selected : undefined;
    if (editable && withShift && word) onEdit(reaching(draft, editable, word));
    else if (editable && focus.picking && picked) join(editable, picked);
    else goTo({ id: picked?.id, word: picked ? undefined : word, row: (picked ?? word)?.row });
  };
  const onShow: Session['onShow'] = ({ values }) => {
    const { document, id } = subjectOfKey(corpus, Object.keys(values)[0]);
    const [place] = [draftNow(), draft].flatMap((one) => {
      const correction = document && one.corrections.get(document)?.find((other) => other.id === id);
      return (correction && one.placeOf(document, correction)) ?? [];
    });
    if (!place) return;
    const word = { row: place.row, passage: place.passage, places: [Math.ceil(place.places[0])] };
    goTo({ id: place.id, word, row: place.row, isNew: typeof place.id === 'string' });
  };
  return {
    ...focus,
    ...{ draft, work, isLoaded, selected, word, goal, onPoint, onPick, onEdit, onDescribe, onShow },
    pointed: draft.get(pointed),
    onPicking: (picking) =>
      goTo({
        ...focus,
        ...(picking === focus.picking
          ? { picking: undefined, notice: undefined }
          : { picking, notice: PICKING[picking] }),
      }),
    onChoose: (mention) => goTo({ id: mention?.id, row: mention?.row }),
    onAdd: (row) => onEdit(added(draft, targetWords(draft, row))),
  };
}

/** Unpacks the rest of the report once its beginning is drawn, and says whether that is done. */
function useRemainingParts(corpus: Corpus): boolean {
  const [isLoaded, setLoaded] = useState(!hasMoreParts());
  useEffect(() => {
    const load = async (): Promise<void> => {
      while (hasMoreParts()) corpus.add(await nextPart<ReportPart>());
      setLoaded(true);
    };
    void load();
  }, []);
  return isLoaded;
}
