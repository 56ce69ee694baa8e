// A cheapest path, or its cost, in a maze that is in memory.
import { gridFromShared } from '@mazeworks/core';
import type { Answer } from '../../contenders/contender.js';
import { WrongAnswer } from '../../contenders/errors.js';
import { loadContender } from '../../contenders/load.js';
import { applyEdits, undone } from '../../workloads/edits.js';
import type { Edit, SharedWorkload } from '../../workloads/workload.js';
import type { Question } from '../question.js';
import { check, type Outcome } from './check.js';
import { measure } from './measures.js';

export const path: Question<SharedWorkload, Answer, Outcome> = {
  // Loaded late, since every timing worker would otherwise pay for the generators.
  build: async (spec) => (await import('./workload.js')).buildWorkload(spec),
  async open(shared, { contender: spec, heartbeat, isProfiled, countsOptimal }) {
    const workload = { ...shared, grid: gridFromShared(shared.grid) };
    const { grid, queries } = workload;
    let { revision } = grid;
    let inForce: readonly Edit[] = [];
    const contender = await loadContender(spec, isProfiled);
    heartbeat.begin();
    const session = await contender(workload, heartbeat);
    const own = countsOptimal && spec.kind !== 'program' ? {} : session;
    const promises = spec.suboptimal ? { complete: session.complete, shortest: false } : own;
    const editAndAsk = (index: number): Promise<Answer> => {
      const edits = [...undone(inForce), ...(inForce = queries[index].edits ?? [])];
      applyEdits(grid, edits);
      ({ revision } = grid);
      return session.ask(index, edits);
    };
    return {
      session: queries[0].edits ? { ...session, ask: editAndAsk } : session,
      check(index, answer) {
        if (grid.revision !== revision) throw new WrongAnswer('it edited the grid');
        return check(workload, queries[index], answer, promises);
      },
    };
  },
  measure,
};
