/** A browser neither tells the size of a worker's heap nor takes a limit for it. */
export const getHeapStatistics = (): { heap_size_limit: number } => ({ heap_size_limit: Infinity });
