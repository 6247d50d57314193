import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, TextField } from './controls.tsx';
import { focusOn, useKeys } from './keys.ts';
import { classes } from './text.ts';

interface Props {
  search: string;
  onSearch(search: string): void;
  /** How many filters are set. */
  active: number;
  children: ComponentChildren;
}

/** A search field and further filters, which a phone shows on request. */
export function Filters({ search, onSearch, active, children }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  useKeys({ '/': () => focusOn('search input') });
  return (
    <search class={classes({ filters: true, open: isOpen })}>
      <TextField label="Search" value={search} onChange={onSearch} />
      <Button class="opener" pressed={isOpen} onClick={() => setOpen(!isOpen)}>
        Filters{active > 0 && ` (${active})`}
      </Button>
      {children}
    </search>
  );
}
