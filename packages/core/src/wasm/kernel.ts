export type RowWork = (from: number, to: number) => void;

export const enum WalkOutcome {
  Walking,
  MetInStep,
  MetOutOfStep,
  Stuck,
}

export const enum FrontierOutcome {
  Running,
  Contact,
  Exhausted,
}

export const enum SearchOutcome {
  Running,
  Found,
  Unreachable,
  OutOfRoom,
  NeedsPatch,
}

/** The exports of the WebAssembly module, which are explained in assembly/. A frontier is an address. */
export interface Kernel {
  readonly buffer: ArrayBufferLike;
  /** A view of the whole buffer. */
  readonly bytes: Uint8Array;
  readonly words: Int32Array;

  // A plane has one bit a cell, in words of 8 cells across and 4 down. Arguments that name a plane
  // are byte addresses; `stride` and `count` are in words.
  /** Turns cell bytes, in rows of `8 * stride`, into planes of exits. `stride` is even. */
  pack(cells: number, east: number, south: number, stride: number, count: number): void;
  /** Closes the passage of every dead end that is not `kept`, and notes the rest as `alive`. */
  prune(
    east: number,
    south: number,
    kept: number,
    alive: number,
    stride: number,
    count: number,
  ): void;
  countPassages(east: number, south: number, count: number): number;

  layOut(blocks: number, lines: number, blocksAcross: number): void;
  storeBlocks(
    east: number,
    south: number,
    stride: number,
    row: number,
    col: number,
    rows: number,
    cols: number,
  ): void;

  halve(tiles: number, width: number, rows: number, rooms: number): number;

  readonly unpack: RowWork;
  readonly packAndClear: RowWork;
  copyRows(out: number, rows: number, cols: number): void;
  keepCell(row: number, col: number): void;
  keepRow(row: number, isKept: boolean): void;
  beginFilling(from: number, to: number, scratch: number): void;
  isFilling(): number;
  fillDeadEnds(budget: number): number;

  readonly clearMarks: RowWork;
  beginFrontier(
    frontier: number,
    end: number,
    row: number,
    col: number,
    isEastward: boolean,
    isSouthward: boolean,
    queues: number,
    queueBytes: number,
  ): void;
  advanceFrontier(frontier: number, other: number, budget: number): FrontierOutcome;
  meet(frontier: number, other: number): void;
  levelOf(frontier: number): number;
  visitedBy(frontier: number): number;

  watchCell(row: number, col: number): void;
  addSeed(frontier: number, row: number, col: number): void;
  floodLevel(frontier: number, out: number): number;
  isWaiting(frontier: number): number;

  beginTrace(met: number): void;
  isTracing(frontier: number): number;
  traceBack(frontier: number, out: number, room: number): number;

  storeWeights(
    from: number,
    width: number,
    row: number,
    col: number,
    rows: number,
    cols: number,
    offset: number,
  ): void;
  beginDial(
    offset: number,
    most: number,
    scratch: number,
    buckets: number,
    bucketBytes: number,
  ): void;
  addDialEnd(row: number, col: number, isGoal: boolean): void;
  disownDialEnd(row: number, col: number): void;
  advanceDial(budget: number): SearchOutcome;
  dialVisits(): number;
  beginDialTrace(end: number): number;
  isDialTraceAt(row: number, col: number): number;
  traceDial(out: number, room: number): number;

  layOutJumps(open: number, nodes: number, wordsPerLine: number): void;
  setCourse(
    heading: number,
    rowStep: number,
    colStep: number,
    stops: number,
    origin: number,
    perRow: number,
    perCol: number,
  ): void;
  beginJumps(
    row: number,
    col: number,
    goalRow: number,
    goalCol: number,
    heap: number,
    heapEnd: number,
  ): void;
  advanceJumps(budget: number): SearchOutcome;
  jumpVisits(): number;
  traceJumps(end: number): number;

  // A place is a row and a column in 16 bits each.
  layOutBoard(
    rows: number,
    cols: number,
    stripe: number,
    states: number,
    moves: number,
    loadedMoves: number,
    costs: number,
    weights: number,
    landmarks: number,
  ): void;
  makeTables(): void;
  loadPatch(
    place: number,
    bytes: number,
    weights: number,
    bounds: number,
    width: number,
    rule: number,
  ): void;
  unload(place: number): void;
  makeReady(place: number): number;
  coarsenBand(
    values: number,
    cells: number,
    rows: number,
    cols: number,
    nodes: number,
    nodeCols: number,
  ): void;
  widen(from: number, to: number, count: number, cols: number, isEastward: boolean): void;
  restoreMoves(): void;
  setBox(first: number, last: number, longer: number, shorter: number): void;
  setLattice(keys: number, cols: number): void;
  beginBestFirst(
    isBackward: boolean,
    estimate: number,
    isGreedy: boolean,
    keysAUnit: number,
    buckets: number,
    queue: number,
    queueEnd: number,
  ): void;
  setTarget(place: number, landmarkUnit: number): void;
  addOrigin(place: number): number;
  advanceBestFirst(untilVisits: number, limit: number): SearchOutcome;
  bestFirstVisits(): number;
  bestFirstReached(): number;
  wantedPlace(): number;

  beginWalk(
    startRow: number,
    startCol: number,
    goalRow: number,
    goalCol: number,
    table: number,
  ): void;
  walk(out: number, room: number): number;
  walkOutcome(): WalkOutcome;
}
