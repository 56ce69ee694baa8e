// Compiles the WebAssembly kernel, and gives it memory.
import { PLAIN_BINARY, SHARED_BINARY } from './binaries.js';
import type { Kernel } from './kernel.js';

export interface Memory {
  readonly buffer: ArrayBufferLike;
}

// Core is compiled with the types of neither browsers nor Node.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: boolean }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (
    module: object,
    imports: object,
  ) => { exports: Omit<Kernel, 'buffer' | 'worthwhileShare'> };
};

declare function atob(base64: string): string;

const PAGE_BYTES = 65536;

/** Null where it cannot be compiled. */
let plainModule: object | null | undefined;
let sharedModule: object | undefined;
/** The last search's memory, which spares the next its page faults until the collector takes it. */
let idle: WeakRef<Kernel> | undefined;

/** False where WebAssembly SIMD is missing or forbidden. */
export function hasWebAssembly(): boolean {
  try {
    if (plainModule === undefined) plainModule = new WebAssembly.Module(bytesOf(PLAIN_BINARY));
  } catch {
    plainModule = null;
  }
  return plainModule !== null;
}

export function createMemory(bytes: number, shared: boolean): Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
}

/** A kernel with memory of its own. Undefined without WebAssembly, or where it cannot have that much. */
export function createKernel(bytes: number): Kernel | undefined {
  if (!hasWebAssembly()) return undefined;
  try {
    return instantiate(plainModule as object, createMemory(bytes, false));
  } catch {
    return undefined;
  }
}

/** The same, but it may be one that `returnKernel` was given. */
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

/** One thread's kernel on memory that others share. */
export function sharedKernel(memory: Memory): Kernel {
  return instantiate((sharedModule ??= new WebAssembly.Module(bytesOf(SHARED_BINARY))), memory);
}

function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

function instantiate(module: object, memory: Memory): Kernel {
  const { exports } = new WebAssembly.Instance(module, { env: { memory } });
  return { ...exports, buffer: memory.buffer, worthwhileShare: 0.01 };
}
