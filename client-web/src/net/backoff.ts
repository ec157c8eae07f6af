const firstRetryMs = 250;
const longestRetryMs = 5000;

/** The jitter keeps a crowd from returning to a restarted server all at once. */
export function retryDelayMs(failures: number): number {
  return Math.min(firstRetryMs * 2 ** failures, longestRetryMs) * (0.5 + Math.random() / 2);
}
