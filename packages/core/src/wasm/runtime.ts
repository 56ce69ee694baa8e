// Compiles the WebAssembly kernel, and rations its memory. Whoever gets no kernel leaves the work to another engine.
import { PLAIN_BINARY, SHARED_BINARY } from './binaries.js';
import type { Kernel } from './kernel.js';

export interface Memory {
  readonly buffer: ArrayBufferLike;
}

/** A kernel that keeps its contents from one search to the next, until the runtime takes it back. */
export interface Lease {
  kernel: Kernel | undefined;
}

// Core is compiled with the types of neither browsers nor Node.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (
    module: object,
    imports: object,
  ) => { exports: Omit<Kernel, 'buffer' | 'bytes' | 'words'> };
};

declare function atob(base64: string): string;

const PAGE_BYTES = 65536;
/** Each memory reserves about 10 GB of address space, whatever its size, and that runs out. */
const MOST_LEASES = 64;
/** Before it refuses memory the host collects all its garbage, so asking again at once would be slow. */
const MS_AFTER_A_REFUSAL = 60_000;
/** The kernel reads arrays that JavaScript wrote in the machine's own byte order. */
const IS_LITTLE_ENDIAN = /* @__PURE__ */ (() =>
  new Uint8Array(Uint16Array.of(1).buffer)[0] === 1)();

/** Null where it cannot be compiled. */
let plainModule: object | null | undefined;
let sharedModule: object | undefined;
let refusal = { bytes: Infinity, until: 0 };
/** The last search's memory, which spares the next its page faults until the collector takes it. */
let idle: WeakRef<Kernel> | undefined;
/** The oldest first. */
const leases: WeakRef<Lease>[] = [];

/** Undefined where WebAssembly SIMD is missing or forbidden, or where the host will not give that much. */
export function createMemory(bytes: number, shared: boolean): Memory | undefined {
  if (!compile() || (bytes >= refusal.bytes && Date.now() < refusal.until)) return undefined;
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch {
    refusal = { bytes, until: Date.now() + MS_AFTER_A_REFUSAL };
    return undefined;
  }
}

/** A kernel for one search, to pass to `returnKernel` afterwards. Its memory need not be blank. */
export function borrowKernel(bytes: number): Kernel | undefined {
  const used = idle?.deref();
  idle = undefined;
  if (used && used.buffer.byteLength >= bytes) return used;
  // A weak reference holds on until the current task ends, so a loop over growing sizes must not leave one for each.
  return createKernel(Math.max(bytes, Math.min(1.5 * (used?.buffer.byteLength ?? 0), 2 ** 31)));
}

export function returnKernel(kernel: Kernel): void {
  idle = new WeakRef(kernel);
}

/** Gives a lease a kernel with blank memory, if it can. Past `MOST_LEASES` the oldest loses its own. */
export function renewLease(lease: Lease, bytes: number): Kernel | undefined {
  const oldest = leases.length === MOST_LEASES ? leases.shift()?.deref() : undefined;
  if (oldest) oldest.kernel = undefined;
  lease.kernel = createKernel(bytes);
  if (lease.kernel) leases.push(new WeakRef(lease));
  return lease.kernel;
}

/** One thread's kernel on memory that others share. */
export function sharedKernel(memory: Memory): Kernel {
  return instantiate((sharedModule ??= new WebAssembly.Module(bytesOf(SHARED_BINARY))), memory);
}

function createKernel(bytes: number): Kernel | undefined {
  const memory = createMemory(bytes, false);
  return memory && instantiate(plainModule as object, memory);
}

function compile(): object | null {
  try {
    if (plainModule === undefined)
      plainModule = IS_LITTLE_ENDIAN ? new WebAssembly.Module(bytesOf(PLAIN_BINARY)) : null;
  } catch {
    plainModule = null;
  }
  return plainModule;
}

function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

function instantiate(module: object, memory: Memory): Kernel {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return {
    ...exports,
    buffer: memory.buffer,
    bytes: new Uint8Array(memory.buffer),
    words: new Int32Array(memory.buffer),
  };
}
