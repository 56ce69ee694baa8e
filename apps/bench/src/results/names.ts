import { basename } from 'node:path';
import { distinct } from '../statistics.js';
import { type CaseIdentity, type CaseResult, isTimed, type WorkloadIdentity } from './schema.js';

export function mazeName({ generator, file, map, density, terrain }: WorkloadIdentity): string {
  return [file ?? generator, map ?? density ?? terrain ?? []].flat().join(' ');
}

/** Leaves out the folders, unless two files among these differ in nothing else. */
export function shortMazeNamer(all: readonly WorkloadIdentity[]): (it: WorkloadIdentity) => string {
  const short = (it: WorkloadIdentity): string =>
    mazeName({ ...it, file: it.file && basename(it.file) });
  return distinct(all.map(short)).length === distinct(all.map(mazeName)).length ? short : mazeName;
}

export function sizeName({ rows, cols }: WorkloadIdentity): string {
  return `${rows}×${cols}`;
}

/** How the workload differs from one straight search between the maze's own ends. */
export function rulesName(identity: WorkloadIdentity): string {
  const { tiles, maxWeight, diagonal, pairs, apart, searcher } = identity;
  const { unitSize, turnCost, wrap, blocked, edits, onDisk, anyAngle, agents, improve } = identity;
  const parts = [
    tiles && 'tiles',
    maxWeight && `weights to ${maxWeight}`,
    diagonal && (diagonal === true ? 'diagonal' : `diagonal ${diagonal}`),
    anyAngle && 'any angle',
    agents && `${agents} ${agents === 1 ? 'agent' : 'agents'}`,
    improve && `improved for ${improve} s`,
    unitSize && `unit size ${unitSize}`,
    turnCost !== undefined && `turn cost ${turnCost}`,
    wrap && 'wrap',
    blocked && `${blocked} blocked`,
    pairs && `${pairs} ${pairs === 1 ? 'pair' : 'pairs'}${apart ? ` ${apart} apart` : ''}`,
    edits && `${edits} ${edits === 1 ? 'edit' : 'edits'} a query`,
    searcher && 'searcher',
    onDisk && 'on disk',
  ];
  return parts.filter(Boolean).join(', ');
}

/** Names a workload, and no other. */
export function workloadName(identity: WorkloadIdentity): string {
  const seed = identity.seed === null ? '' : ` seed ${identity.seed}`;
  const rules = rulesName(identity);
  return `${mazeName(identity)} ${sizeName(identity)}${seed}${rules && ` (${rules})`}`;
}

export function caseName(identity: CaseIdentity): string {
  return `${identity.solver} on ${workloadName(identity)}`;
}

/** Short names for workloads whatever their seeds, which say only what differs among these. */
export function labeller(all: readonly WorkloadIdentity[]): (identity: WorkloadIdentity) => string {
  const varying = [sizeName, rulesName].filter((name) => {
    const byMaze = new Map(all.map((it) => [mazeName(it), name(it)]));
    return all.some((it) => byMaze.get(mazeName(it)) !== name(it));
  });
  const names = [shortMazeNamer(all), ...varying];
  return (identity) =>
    names
      .map((name) => name(identity))
      .join(' ')
      .trim();
}

const NOTES = {
  distanceOnly: 'distance only',
  selfChecked: 'self-checked',
  walkedOnly: 'walked only',
};

/** With a warning where its times are not of the same job as the others'. */
export function contenderLabel(row: Pick<CaseResult, 'solver'> & Record<string, unknown>): string {
  const note = Object.entries(NOTES).find(([field]) => row[field])?.[1];
  return note ? `${row.solver} (${note})` : row.solver;
}

export function describeFailures(results: readonly CaseResult[]): string[] {
  return results.flatMap((row) => (isTimed(row) ? [] : `${caseName(row)} failed: ${row.error}`));
}
