/** The steps in which the type shrinks, as parts of the board's smallest size. */
const STEP = 0.05;

/** Shows one page's items, and hides the others. */
export function showPage(pages: readonly HTMLElement[][], shown: number): void {
  for (const [number, page] of pages.entries()) {
    for (const item of page) item.hidden = number !== shown;
  }
}

/**
 * Deals a box's `data-item` elements onto as few pages as the smallest type allows, and sets its
 * `--size` to the largest at which they fit. It tries each layout in the browser, since only that
 * knows how wide a name is. Follow it with {@link showPage}.
 */
export function paginate(box: HTMLElement, largest: number): HTMLElement[][] {
  const items = [...box.querySelectorAll<HTMLElement>("[data-item]")];
  const setSize = (size: number): void => box.style.setProperty("--size", size.toFixed(2));
  const fits = (page: HTMLElement[]): boolean => {
    showPage([items, page], 1);
    return box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight;
  };

  setSize(1);
  const full = fullPages(items, fits);
  const edge = (page: number): number => Math.ceil((page * items.length) / full.length);
  const even = full.map((_, page) => items.slice(edge(page), edge(page + 1)));
  for (let steps = Math.round((largest - 1) / STEP); steps >= 0; steps--) {
    setSize(1 + steps * STEP);
    if (even.every(fits)) return even;
  }
  return full;
}

/** Fills each page before it starts the next. A page takes at least one item. */
function fullPages(items: HTMLElement[], fits: (page: HTMLElement[]) => boolean): HTMLElement[][] {
  if (items.length === 0) return [];
  let [enough, tooMany] = [1, items.length + 1];
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (fits(items.slice(0, count))) enough = count;
    else tooMany = count;
  }
  return [items.slice(0, enough), ...fullPages(items.slice(enough), fits)];
}
