/** One remembered value. A browser may refuse storage, or have filled it; the page then works without. */
export function stored(storage, key) {
  return {
    get() {
      try {
        return JSON.parse(storage().getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {
        // Remembered for this page alone.
      }
    },
  };
}
