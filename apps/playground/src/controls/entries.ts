import type { Transaction } from '../model/session.js';

/** The browser's history, with an entry for each transaction. A run of edits shares one. */
export class Entries {
  /** The latest transaction in the current entry, and how it came to be there. */
  #transaction: Transaction | undefined;
  #origin: 'link' | 'cancelled link' | 'pushed' | 'replaced' = 'link';
  /** Waits for the step back that takes a cancelled entry away. */
  #onReturn: (() => void) | undefined;

  /** `onVisit` hears when the user goes to another entry. */
  constructor(onVisit: () => void) {
    addEventListener('popstate', () => {
      (this.#onReturn ?? onVisit)();
      this.#onReturn = undefined;
    });
  }

  /** A link that was cancelled stays in the address until something else is shown. */
  get holdsCancelledLink(): boolean {
    return this.#origin === 'cancelled link';
  }

  noteLink(transaction: Transaction): void {
    [this.#transaction, this.#origin] = [transaction, 'link'];
  }

  isLinkOf(transaction: Transaction): boolean {
    return this.#origin === 'link' && transaction === this.#transaction;
  }

  isSharedBy({ isEdit }: Transaction): boolean {
    return isEdit && !!this.#transaction?.isEdit && this.#transaction.status !== 'cancelled';
  }

  /** A maze that is carved again needs an entry though its address is the same, so that Back only ends the carving. */
  async show(address: string, transaction: Transaction, isCarving: boolean): Promise<void> {
    const isAnother = transaction !== this.#transaction;
    const isCancelled = transaction.status === 'cancelled';
    const needsEntry =
      this.holdsCancelledLink || (isAnother && !isCancelled && !this.isSharedBy(transaction));
    if (isCancelled && this.isLinkOf(transaction)) {
      this.#origin = 'cancelled link';
      return;
    }
    if (isCancelled && !isAnother && this.#origin === 'pushed') {
      await new Promise<void>((resolve) => {
        this.#onReturn = resolve;
        history.back();
      });
    }
    const isPushed = needsEntry && (isCarving || address !== location.hash);
    history[isPushed ? 'pushState' : 'replaceState'](null, '', address);
    if (isAnother || isCancelled) this.#origin = isPushed && !isCancelled ? 'pushed' : 'replaced';
    this.#transaction = transaction;
  }
}
