// The messages between a `WorkerPlanner` and its worker.
import { checkArgument } from '../errors/arguments.js';
import type { MazeErrorCode } from '../errors/maze-error.js';
import type { SolveOptions } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import type { SolverName } from '../solvers/table.js';
import type { Changes } from './mirror.js';

/** A `Worker` or a `MessagePort`, of a browser or of Node, or a Web Worker's `self`. */
export interface PlannerPort {
  postMessage(message: unknown): void;
}

/** Several planners may share a worker, and its owner may send it messages too. */
interface Tagged {
  readonly mazeworksPlanner: number;
}

export type Instruction =
  | { readonly changes: Changes; readonly revision: number }
  | { readonly ask: number; readonly options: SolveOptions; readonly solver: SolverName }
  /** Its answer came after more edits. */
  | { readonly again: number }
  | { readonly forget: number }
  | { readonly close: true };

export type Reply = { readonly id: number } & (
  | { readonly result: SolveResult; readonly revision: number }
  | { readonly code: MazeErrorCode; readonly message: string }
);

type Subscribe = (type: string, listener: (event: unknown) => void) => void;
type Emitter = Record<'on' | 'off' | 'addEventListener' | 'removeEventListener', Subscribe>;

export function checkPort(port: PlannerPort): void {
  checkArgument('the worker', port, [
    'a Worker or a MessagePort',
    (value) => 'postMessage' in Object(value) && (isOfNode(port) || 'addEventListener' in port),
  ]);
}

function isOfNode(port: PlannerPort): boolean {
  return 'on' in port && 'off' in port;
}

/** Returns the way to stop listening. */
export function listen(
  port: PlannerPort,
  type: string,
  listener: (event: unknown) => void,
): () => void {
  const emitter = port as unknown as Emitter;
  emitter[isOfNode(port) ? 'on' : 'addEventListener'](type, listener);
  return () => {
    emitter[isOfNode(port) ? 'off' : 'removeEventListener'](type, listener);
  };
}

export function onMessages(
  port: PlannerPort & { start?: () => void },
  receive: (planner: number, message: unknown) => void,
): () => void {
  port.start?.();
  return listen(port, 'message', (event) => {
    const message = Object(isOfNode(port) ? event : (event as { data: unknown }).data) as Tagged;
    if ('mazeworksPlanner' in message) receive(message.mazeworksPlanner, message);
  });
}

export function post(port: PlannerPort, planner: number, message: Instruction | Reply): void {
  port.postMessage({ ...message, mazeworksPlanner: planner } satisfies Tagged);
}
