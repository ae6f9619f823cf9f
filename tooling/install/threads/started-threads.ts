let started = 0;
process.on("worker", () => started++);

export const threadsStarted = (): boolean => started > 0;
