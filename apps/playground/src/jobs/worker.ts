import type { ParseError } from '@mazeworks/io';
import { tasks } from './tasks.js';

async function reply(name: keyof typeof tasks, input: never): Promise<void> {
  try {
    postMessage({ value: await tasks[name](input) });
  } catch (error) {
    const {
      message,
      reason = message,
      line,
      column,
      suggestions,
    } = error as Error & Partial<ParseError>;
    postMessage({ failure: { message: reason, line, column, suggestions } });
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<{ name: keyof typeof tasks; input: never }>) => {
    void reply(data.name, data.input);
  },
);
