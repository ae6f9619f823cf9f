import { ignore, unlessAborted } from "./waiting";

export interface Finished<Input, Output> {
  input: Input;
  output: Output;
}

export interface Pipeline<Input, Output> {
  start(input: Input): Promise<Output>;
  /** How many may be started before the consumer is done with the oldest. */
  capacity(): number;
  signal: AbortSignal;
}

/** Capacity grows without an event when workers join. */
const RECHECK_MILLISECONDS = 200;

/**
 * Works on several inputs at once, and yields the outputs in the inputs' order. Errors take their
 * turn too, those of the source included, so all that comes before one is yielded first.
 */
export async function* inOrder<Input, Output>(
  inputs: AsyncIterable<Input>,
  { start, capacity, signal }: Pipeline<Input, Output>,
): AsyncGenerator<Finished<Input, Output>> {
  const started: Promise<Finished<Input, Output> | undefined>[] = [];
  let wakeProducer = ignore;
  let wakeConsumer = ignore;
  let isOver = false;

  function add(entry: (typeof started)[number]): void {
    entry.catch(ignore);
    started.push(entry);
    wakeConsumer();
  }

  async function produce(): Promise<undefined> {
    for await (const input of inputs) {
      while (started.length >= capacity() && !isOver)
        await new Promise<void>((resolve) => (wakeProducer = resolve));
      if (isOver) return;
      add(start(input).then((output) => ({ input, output })));
    }
  }

  const timer = setInterval(() => wakeProducer(), RECHECK_MILLISECONDS);
  const production = produce();
  const addEnd = (): void => add(production);
  production.then(addEnd, addEnd);
  try {
    for (;;) {
      if (started.length === 0)
        await unlessAborted(new Promise<void>((resolve) => (wakeConsumer = resolve)), signal);
      const finished = await unlessAborted(started[0], signal);
      if (!finished) return;
      yield finished;
      started.shift();
      wakeProducer();
    }
  } finally {
    isOver = true;
    clearInterval(timer);
    wakeProducer();
  }
}
