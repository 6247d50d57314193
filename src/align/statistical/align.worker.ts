export { runTask as default } from './tasks.ts';
