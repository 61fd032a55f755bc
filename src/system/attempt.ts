/** What `action` gives, or nothing if it throws. It is for work whose caller has no use for the cause. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
