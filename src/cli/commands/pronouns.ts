/// <reference types="vite/types/importMeta.d.ts" />
import type { Command } from 'commander';

const SUBCOMMANDS = import.meta.glob<{ register(parent: Command): void }>('./pronouns/*.ts', { eager: true });

export function register(program: Command): void {
  const pronouns = program.command('pronouns').description('check, annotate and repair the pronouns of a translation');
  for (const subcommand of Object.values(SUBCOMMANDS)) subcommand.register(pronouns);
}
