import type { Question } from './question.js';

export type QuestionName = 'path' | 'path-on-disk' | 'agents';

/** Each is loaded when it is asked, since every worker would otherwise pay for all. */
export const QUESTIONS: Readonly<Record<QuestionName, () => Promise<Question>>> = {
  path: async () => (await import('./path/question.js')).path,
  'path-on-disk': async () => (await import('./path-on-disk.js')).pathOnDisk,
  agents: async () => (await import('./agents.js')).agents,
};
