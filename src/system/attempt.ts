/** What `action` gives, or nothing if it throws. It is for work whose failure only makes a build slower or less tidy. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
