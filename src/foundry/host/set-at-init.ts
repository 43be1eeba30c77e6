/** Holds something that a lower layer needs from a higher one, which it may not import. main.ts sets each at `init`. */
export function setAtInit<Value>(): { set(value: Value): void; get(): Value } {
  let held: Value | undefined;
  return {
    set: (value) => void (held = value),
    get() {
      if (held === undefined) throw new Error("The system has not been initialised.");
      return held;
    },
  };
}
