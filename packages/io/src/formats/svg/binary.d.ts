/** The library's WebAssembly in base64, which embed-binaries.js writes into the built package. */
export const BINARY: string;
