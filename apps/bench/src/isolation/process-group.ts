/** Windows has none. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Kills a process that leads a group, with all that it started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
