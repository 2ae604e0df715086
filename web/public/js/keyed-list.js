// A list whose rows outlive its updates, so that focus, a selection and a press in progress all survive them.

/** @template Item */
export class KeyedList {
  #list;
  #keyOf;
  #makeRow;
  /** @type {Map<string | number, HTMLElement>} */
  #rows = new Map();

  /**
   * @param {HTMLElement} list
   * @param {(item: Item) => string | number} keyOf
   * @param {(item: Item) => HTMLElement} makeRow
   */
  constructor(list, keyOf, makeRow) {
    this.#list = list;
    this.#keyOf = keyOf;
    this.#makeRow = makeRow;
  }

  /**
   * @param {Item[]} items
   * @param {(row: HTMLElement, item: Item, index: number) => void} [update] Brings a row, new or old, up to date.
   */
  show(items, update) {
    const before = this.#rows;
    this.#rows = new Map();
    items.forEach((item, index) => {
      const row = before.get(this.#keyOf(item)) ?? this.#makeRow(item);
      this.#rows.set(this.#keyOf(item), row);
      update?.(row, item, index);
    });
    for (const [key, row] of before) if (!this.#rows.has(key)) row.remove();
    [...this.#rows.values()].forEach((row, index) => {
      const { children } = this.#list;
      // Moving a row would take its focus away, so the others move around it.
      if (row.contains(document.activeElement)) while (children[index] !== row) children[index].remove();
      else if (children[index] !== row) this.#list.insertBefore(row, children[index] ?? null);
    });
  }
}
