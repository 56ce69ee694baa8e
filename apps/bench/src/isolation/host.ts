// The process in which the workers run. It holds one workload, and gives each request new workers.
import type { Built } from '../questions/question.js';
import { diagnose } from './diagnosis.js';
import { Heartbeat } from './heartbeat.js';
import { killGroup } from './process-group.js';
import type { Limits, Pulse, Reply, Request } from './protocol.js';
import type { Task } from './tasks.js';
import { passedLimit } from './watchdog.js';
import { newWorkers } from './workers.js';

const WATCH_MS = 50;
/** A solver that works from disk gets the whole limit, so this much is allowed for the harness around it. */
const HARNESS_BYTES = 250e6;

const limits = JSON.parse(process.argv[2]) as Limits;
let workload: Task['workload'];

/** Replies with each worker's value, or at once with the first thing that goes wrong. */
async function serve(request: Request): Promise<void> {
  const workers = await newWorkers('workers' in request ? request.workers : 1);
  const heartbeats = Heartbeat.forGroup(workers.length);
  const { maxMemory } = (request.task === 'build' ? request.spec : workload?.spec) ?? {};
  const bytes = maxMemory === undefined ? limits.bytes : maxMemory + HARNESS_BYTES;
  let timer: NodeJS.Timeout | undefined;
  const reply = await new Promise<Reply<unknown[]>>((resolve) => {
    timer = setInterval(() => {
      const failure = passedLimit(heartbeats, { ...limits, bytes });
      if (failure) resolve(failure);
      else send({ answered: heartbeats[0].answered });
    }, WATCH_MS);
    const values: unknown[] = [];
    const collect = (outcome: Reply): void => {
      if (!('value' in outcome)) resolve(outcome);
      else if (values.push(outcome.value) === workers.length) resolve({ value: values });
    };
    workers.forEach((worker, index) => {
      const task: Task = { request, workload, memory: heartbeats[index].memory };
      void worker
        .run(task)
        .catch((thrown: unknown) => diagnose(thrown, request))
        .then(collect);
    });
  });
  clearInterval(timer);
  // After a failure the whole process is killed, since a worker that hangs in native code never ends.
  if (!('failure' in reply)) await Promise.all(workers.map((worker) => worker.destroy()));
  if (request.task === 'build' && 'value' in reply) {
    workload = { ...(reply.value[0] as Built), spec: request.spec };
    send({ value: [workload.queries] });
  } else send(reply);
}

function send(message: Reply | Pulse): void {
  process.send?.(message, undefined, undefined, () => undefined);
}

process.on('message', (request: Request) => void serve(request));
// A job scheduler signals every process of a job, but stopping is for the main one to do.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => {
  killGroup(process.pid);
});
