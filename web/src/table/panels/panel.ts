/** The dialogs of the table, of which one is open at most. */
export type Panel = 'menu' | 'log' | 'help' | 'concede' | 'result';
