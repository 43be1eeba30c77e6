/** Returns a function that runs a job unless its last one is still running, so that a second click does nothing. */
export function oneAtATime(): (job: () => unknown) => Promise<void> {
  let busy = false;
  return async (job) => {
    if (busy) return;
    busy = true;
    try {
      await job();
    } finally {
      busy = false;
    }
  };
}
