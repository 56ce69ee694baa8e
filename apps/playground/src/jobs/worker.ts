import { tasks } from './tasks.js';

addEventListener(
  'message',
  ({ data }: MessageEvent<{ name: keyof typeof tasks; input: never }>) => {
    try {
      postMessage({ value: tasks[data.name](data.input) });
    } catch (error) {
      const { message, line, column } = error as Error & { line?: number; column?: number };
      postMessage({ failure: { message, line, column } });
    }
  },
);
