import { Settings } from "../src/settings/index.ts";

/** Settings over `values`, by name. Set `store.isFull` to make writing fail. */
export function memorySettings(values = {}) {
  const store = {
    isFull: false,
    read: (name) => structuredClone(values[name]),
    write(name, value) {
      if (store.isFull) throw new Error("It is full.");
      values[name] = JSON.parse(JSON.stringify(value));
    },
    setAside: (name) => store.write(`${name}.damaged`, values[name]),
  };
  return { settings: new Settings(store), store, values };
}
