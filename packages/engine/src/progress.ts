/** Told how far a long job has got, in the job's own unit. */
export type OnProgress = (done: number, total: number) => void;
