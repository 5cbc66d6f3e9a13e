// WebKit freezes a page that it keeps for the Back button along with its transactions, which then
// lock every later page out of their stores. So a page has none open while it is kept.

const open = new Set<IDBTransaction>();
let shownAgain: Promise<unknown> | undefined;

/** Resolves once the page may start a transaction, which is at once unless it is being kept. */
export function whenShown(): Promise<unknown> | undefined {
  return shownAgain;
}

/** Aborts a connection's open transactions when the page enters the back/forward cache. */
export function abortWhenKept(database: IDBDatabase): void {
  addEventListener("pagehide", onPageHide);
  database.transaction = (...given) => {
    const transaction = IDBDatabase.prototype.transaction.apply(database, given);
    open.add(transaction);
    for (const end of ["complete", "abort"])
      transaction.addEventListener(end, () => open.delete(transaction));
    return transaction;
  };
}

function onPageHide({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  shownAgain = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of open) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, and needs no more from this page.
    }
  }
}
