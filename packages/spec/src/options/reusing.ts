/** An application has a few schemes and templates, however many endpoints it has. */
const MOST_KEPT = 64;

/**
 * Wraps a pure function of JSON values, so that equal arguments get the very same result. Endpoints then share what is
 * compiled for them, which saves compiling it at each lease and keeps it in the processor's cache.
 */
export function reusing<Args extends unknown[], Made extends object>(
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  const kept = new Map<string, Made>();
  return (...args: Args): Made => {
    const key = JSON.stringify(args);
    let made = kept.get(key);
    if (made === undefined) {
      made = make(...args);
      if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value as string);
      kept.set(key, made);
    }
    return made;
  };
}
