// The browser's storage, or the page's memory where that is blocked or full.

class Shelf {
  /** What the browser refused to keep. @type {Map<string, string>} */
  unsaved = new Map();
  #open;

  /** @param {() => Storage} open which throws if storage is blocked */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key */
  get(key) {
    return this.unsaved.get(key) ?? this.#use((storage) => storage.getItem(key)) ?? null;
  }

  /** @param {string} key @param {string} value */
  set(key, value) {
    this.unsaved.set(key, value);
    this.#use((storage) => {
      storage.setItem(key, value);
      this.unsaved.delete(key);
    });
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    this.#use((storage) => storage.removeItem(key));
  }

  works() {
    this.set("prial:trial", "");
    const isKept = !this.unsaved.has("prial:trial");
    this.remove("prial:trial");
    return isKept;
  }

  keys() {
    return [...new Set([...this.unsaved.keys(), ...(this.#use(Object.keys) ?? [])])];
  }

  /** @template T @param {(storage: Storage) => T} work */
  #use(work) {
    try {
      return work(this.#open());
    } catch {
      return undefined;
    }
  }
}

export const lasting = new Shelf(() => localStorage);
export const thisTab = new Shelf(() => sessionStorage);
