// The code in assembly/, for plain memory and for shared. The build writes this module.
export const PLAIN_BINARY: string;
export const SHARED_BINARY: string;
