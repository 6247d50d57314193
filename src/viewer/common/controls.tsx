import type { ComponentChildren, VNode } from 'preact';

export type Options<T extends string> = readonly (readonly [value: T, label: string])[];

interface SelectProps<T extends string> {
  label: string;
  value: T;
  options: Options<T>;
  onChange(value: T): void;
}

export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onEnter?(): void;
  onLeave?(value: string): void;
}

/** Enter leaves the field, which gives the keys back to the page. */
export function TextField({ label, value, onChange, onEnter, onLeave }: TextFieldProps): VNode {
  const finish = (field: HTMLInputElement): void => {
    field.blur();
    onEnter?.();
  };
  return (
    <label class="field wide">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && finish(event.currentTarget)}
        onBlur={(event) => onLeave?.(event.currentTarget.value)}
      />
    </label>
  );
}

interface ButtonProps {
  children: ComponentChildren;
  /** Without it, the button is disabled, but keeps the focus. */
  onClick: (() => void) | undefined;
  /** For a button that shows only a sign. */
  label?: string;
  shortcut?: string;
  pressed?: boolean;
  /** It takes a step, so people click it several times in quick succession, and mean each. */
  isStep?: boolean;
  class?: string;
  tabIndex?: number;
}

export function Button(props: ButtonProps): VNode {
  const { children, onClick, label, shortcut, pressed, isStep, class: name, tabIndex } = props;
  return (
    <button
      type="button"
      class={name}
      tabIndex={tabIndex}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      aria-disabled={!onClick}
      data-step={isStep}
      title={label}
      onClick={() => onClick?.()}
    >
      {children}
      {shortcut && <span class="shortcut" data-key={shortcut} />}
    </button>
  );
}

interface TabsProps<T extends string> {
  tabs: Options<T>;
  current: T;
  onChange(tab: NoInfer<T>): void;
}

export function Tabs<T extends string>({ tabs, current, onChange }: TabsProps<T>): VNode {
  return (
    <nav class="tabs" aria-label="Views">
      {tabs.map(([tab, label]) => (
        <Button key={tab} pressed={tab === current} onClick={() => onChange(tab)}>
          {label}
        </Button>
      ))}
    </nav>
  );
}
