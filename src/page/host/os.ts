/** One core is left for the page. Each further worker holds its own copy of the engine, so there are never many. */
export const availableParallelism = (): number => Math.max(1, Math.min(6, navigator.hardwareConcurrency - 1));
