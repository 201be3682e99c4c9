/** How long work tells its caller where it is. The total is missing while it is not known. */
export type OnProgress = (done: number, total?: number) => void;
