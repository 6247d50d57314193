import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type Options, Select, TextField } from './controls.tsx';
import { focusOn, useKeys } from './keys.ts';
import { classes } from './text.ts';

interface Props<T> {
  /** An empty value lets everything through. */
  filter: T;
  /** Those without options are left out. */
  menus: readonly (readonly [key: keyof T & string, label: string, options: Options<string> | false | undefined])[];
  onChange(filter: T): void;
  children?: ComponentChildren;
}

/** A search field and further filters, which a phone shows on request. */
export function Filters<T extends { search: string }>({ filter, menus, onChange, children }: Props<T>): VNode {
  const [isOpen, setOpen] = useState(false);
  const active = ['search' as const, ...menus.map(([key]) => key)].filter((key) => filter[key]);
  const set = (keys: readonly string[], value: string): void =>
    onChange({ ...filter, ...Object.fromEntries(keys.map((key) => [key, value])) });
  const menu = ([key, label, options]: (typeof menus)[number]): VNode | null =>
    options ? (
      <Select
        label={label}
        value={`${filter[key]}`}
        options={[['', 'All'], ...options]}
        onChange={(value) => set([key], value)}
      />
    ) : null;
  useKeys({ '/': () => focusOn('search input') });
  return (
    <search class={classes({ filters: true, open: isOpen })}>
      <TextField label="Search" value={filter.search} onChange={(value) => set(['search'], value)} />
      <Button class="opener" pressed={isOpen} onClick={() => setOpen(!isOpen)}>
        Filters{active.length > 0 && ` (${active.length})`}
      </Button>
      {menus.map(menu)}
      {children}
      <Button onClick={active.length > 0 ? () => set(active, '') : undefined}>Clear</Button>
    </search>
  );
}

/** Options that show their values. */
export function plainOptions(values: readonly string[]): Options<string> {
  return values.map((value) => [value, value]);
}
