import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { FindingsData } from '../../report/html/findings-report.ts';
import { counted } from '../../support/reporter.ts';
import { Button } from '../common/controls.tsx';
import { MarkLegend } from '../common/excerpts.tsx';
import { Filters, plainOptions } from '../common/filters.tsx';
import { isInView, useKeys } from '../common/keys.ts';
import { VirtualList } from '../common/virtual-list.tsx';
import type { Work } from '../common/work.ts';
import { clashingWith, type Decided, type Listed, type Verdict } from './decisions.ts';
import { FlagView } from './flag-view.tsx';
import { repairText, searchFor } from './translations.ts';

const LEAST_FLAG_HEIGHT = 180;
const STATES = Object.entries({ open: 'Open', accept: 'Accepted', reject: 'Rejected' });
const ACTIONS = { accept: 'accept', reject: 'reject', none: 'reopen' };

export interface FlagFilter extends Record<'search' | 'system' | 'check' | 'state', string> {
  threshold: number;
}

/** The flag that the keys act on. Each new object scrolls to it. */
export interface Current {
  key?: string;
}

interface Props {
  data: FindingsData;
  all: readonly Listed[];
  work: Work<Decided>;
  filter: FlagFilter;
  current: Current;
  onFilter(filter: FlagFilter): void;
  onCurrent(current: Current): void;
}

/** What is likely wrong, the likeliest first, to accept or reject. */
export function Flags({ data, all, work, filter, current, onFilter, onCurrent }: Props): VNode {
  // A decided flag stays until the filter changes, so that the list does not move under the hand.
  const kept = useMemo(() => new Set(all.filter(passing(filter, work))), [filter, all]);
  const flags = useMemo(() => {
    // Undo may lead to one that the filter leaves out.
    for (const listed of all) if (listed.key === current.key) kept.add(listed);
    return all.filter((listed) => kept.has(listed));
  }, [kept, current]);
  const first = useMemo(() => flags.find(({ key }) => !work.get(key))?.key, [kept]);
  const index = Math.max(
    flags.findIndex(({ key }) => key === (current.key ?? first)),
    0,
  );
  const goal = useMemo(() => ({ index }), [current, kept]);
  const [notice, setNotice] = useState<{ key: string; text: string } | undefined>(undefined);
  const goTo = (at: number): void => flags[at] && onCurrent({ key: flags[at].key });
  const decide = (at: number, decision: Verdict | undefined, next = at): void => {
    const { key, flag, system } = flags[at];
    const clashing = decision === 'accept' && clashingWith(flags[at], work);
    const label = `${ACTIONS[decision ?? 'none']} “${flag.about.translation}” in line ${flag.about.line}`;
    if (!clashing) work.act(label, { [key]: decision ? { decision, checksum: system.checksum } : null });
    const text =
      clashing && `The accepted repair ${repairText(clashing.about.words)} changes the same word. Reject that first.`;
    setNotice(text ? { key, text } : undefined);
    goTo(flags[next] && !clashing ? next : at);
  };
  // A key never acts on a flag that has been scrolled away: it brings that back.
  const keyed = (decision?: Verdict) => (): void =>
    isInView('.current', '.scroller') ? decide(index, decision, decision ? index + 1 : index) : goTo(index);
  useKeys({ j: () => goTo(index + 1), k: () => goTo(index - 1), a: keyed('accept'), x: keyed('reject'), o: keyed() });
  const menus = [
    ['system', 'System', plainOptions(data.systems.map(({ name }) => name))],
    ['check', 'Check', data.checks && plainOptions(data.checks)],
    ['state', 'Decision', STATES],
  ] as const;
  return (
    <>
      <Filters filter={filter} menus={menus} onChange={onFilter}>
        <label class="field">
          <span>Threshold {filter.threshold.toFixed(2)}</span>
          <input
            {...{ type: 'range', 'aria-label': 'Threshold', min: 0, max: 1, step: 0.01, value: filter.threshold }}
            onInput={(event) => onFilter({ ...filter, threshold: event.currentTarget.valueAsNumber })}
          />
        </label>
      </Filters>
      <main class="cases">
        <div class="list-head">
          <output>
            {counted(flags.length, data.checks ? 'finding' : 'flag')}, {flags.filter(({ key }) => work.get(key)).length}{' '}
            decided
          </output>
          <MarkLegend isGeneral={data.checks !== undefined} />
          <Button class="step" shortcut="k" isStep onClick={() => goTo(index - 1)}>
            Previous
          </Button>
          <Button class="step" shortcut="j" isStep onClick={() => goTo(index + 1)}>
            Next
          </Button>
        </div>
        <VirtualList
          label="Flags"
          count={flags.length}
          leastHeight={LEAST_FLAG_HEIGHT}
          version={kept}
          goal={goal}
          draw={(at) => (
            <FlagView
              listed={flags[at]}
              language={data.language}
              decision={work.get(flags[at].key)?.decision}
              isCurrent={at === index}
              notice={notice?.key === flags[at].key ? notice.text : undefined}
              onChoose={() => at !== index && goTo(at)}
              onDecide={(decision) => decide(at, decision)}
            />
          )}
        />
      </main>
    </>
  );
}

/** Accepted and rejected flags are listed whatever the threshold, since the export has them all. */
function passing(
  { search, system, check, threshold, state }: FlagFilter,
  work: Work<Decided>,
): (listed: Listed) => boolean {
  const isFound = searchFor(search);
  return ({ key, flag, system: { name } }) => {
    const decision = work.get(key)?.decision ?? 'open';
    const isListed = flag.probability >= threshold || flag.isEarlier || decision !== 'open';
    const isChosen = [
      [state, decision],
      [system, name],
      [check, flag.about.check],
    ].every(([chosen, own]) => !chosen || chosen === own);
    return isListed && isChosen && isFound(flag);
  };
}
