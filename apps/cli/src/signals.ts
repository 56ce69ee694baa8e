const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Cleans up before a signal such as Ctrl-C ends the program. Returns a function that stops listening. */
export function onFatalSignal(cleanUp: () => void): () => void {
  const release = (): void => {
    for (const signal of SIGNALS) process.off(signal, die);
  };
  const die = (signal: NodeJS.Signals): void => {
    cleanUp();
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, die);
  return release;
}
