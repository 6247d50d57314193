import type { VNode } from 'preact';
import type { ReportSystem } from '../../report/html/findings-report.ts';
import { Select } from '../common/controls.tsx';

interface Props {
  systems: readonly ReportSystem[];
  /** An index, or empty for all. */
  value: string;
  onChange(value: string): void;
}

export function SystemMenu({ systems, value, onChange }: Props): VNode {
  const options = systems.map(({ name }, at) => [`${at}`, name] as const);
  return (
    <div class="system-menu">
      <Select label="System" value={value} options={[['', 'All'], ...options]} onChange={onChange} />
    </div>
  );
}
