/** What My maps keeps of a map. */

export const newEntryId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join();
