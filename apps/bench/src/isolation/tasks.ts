// What a Piscina worker runs. Each worker serves one request, and is then ended.
import { importPlugin } from '../contenders/plugin.js';
import { profile } from '../measuring/profile.js';
import { timeRound } from '../measuring/round.js';
import type { Built } from '../questions/question.js';
import { QUESTIONS } from '../questions/table.js';
import type { WorkloadSpec } from '../workloads/workload.js';
import { diagnose } from './diagnosis.js';
import { Heartbeat, type HeartbeatMemory } from './heartbeat.js';
import { redirectOutput } from './output.js';
import type { Reply, Request } from './protocol.js';

export interface Task {
  readonly request: Request;
  readonly workload: (Built & { readonly spec: WorkloadSpec }) | undefined;
  readonly memory: HeartbeatMemory;
}

/** Without a task it only shows that the worker has started. */
export default async function serve(task: Task | null): Promise<Reply | null> {
  if (!task) return null;
  redirectOutput();
  try {
    return { value: await perform(task) };
  } catch (thrown) {
    // Here, since Piscina would take a thrown null for success.
    return diagnose(thrown, task.request);
  }
}

async function perform({ request, workload, memory }: Task): Promise<unknown> {
  if (request.task === 'build')
    return (await QUESTIONS[request.spec.question]()).build(request.spec);
  const heartbeat = new Heartbeat(memory);
  heartbeat.begin();
  if (request.task === 'exportsOf')
    return (await importPlugin(request.file)).map(({ name, isHelper }) => ({ name, isHelper }));
  if (!workload) throw new Error('no workload has been built');
  const question = await QUESTIONS[workload.spec.question]();
  return (request.task === 'time' ? timeRound : profile)({
    ...request,
    question,
    workload,
    heartbeat,
  });
}
