import { greatest, max, mean, rollup, sum } from 'd3-array';
import type { Measures } from '../question.js';
import type { Outcome } from './check.js';

export function measure(byQuery: readonly (Outcome | undefined)[]): Measures {
  const outcomes = byQuery.filter((it) => it !== undefined);
  const has = (status: Outcome['status']): boolean => outcomes.some((it) => it.status === status);
  const total = (key: 'moves' | 'cost' | 'visited'): number | undefined => {
    const values = outcomes.flatMap((it) => it[key] ?? []);
    return values.length > 0 ? sum(values) : undefined;
  };
  const engines = rollup(
    outcomes,
    ({ length }) => length,
    ({ engine }) => engine,
  );
  const columns = (['cost', 'costRatio', 'visited', 'engine'] as const).filter((key) =>
    outcomes.some((it) => it[key] !== undefined),
  );
  return {
    totals: {
      status: has('gave-up') ? 'gave-up' : has('found') ? 'found' : 'unreachable',
      moves: total('moves') ?? null,
      cost: total('cost'),
      visited: total('visited') ?? 0,
      engine: greatest(engines, ([, count]) => count)?.[0],
      meanCostRatio: mean(outcomes, ({ costRatio }) => costRatio),
      worstCostRatio: max(outcomes, ({ costRatio }) => costRatio),
      distanceOnly: outcomes.some((it) => it.distanceOnly) || undefined,
      selfChecked: outcomes.some((it) => it.selfChecked) || undefined,
    },
    byQuery: Object.fromEntries(
      columns.map((key) => [key, byQuery.map((it) => it?.[key] ?? null)]),
    ),
  };
}
