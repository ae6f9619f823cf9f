import { isPlywiseError, PlywiseError } from "@plywise/core";

/** One result, or several that share a text, a table or a page. */
export type OneOrMany<Answer> = Answer | readonly Answer[];

/**
 * Shows each answer. Results have too many fields to check one by one, so one that cannot be shown
 * is refused with the fault as its cause.
 */
export function showEach<Answer, Shown>(
  answers: OneOrMany<Answer>,
  show: (answer: Answer) => Shown,
): Shown[] {
  return ([answers].flat() as Answer[]).map((answer, index) => {
    try {
      return show(answer);
    } catch (cause) {
      if (isPlywiseError(cause)) throw cause;
      const reason = `result ${index + 1} cannot be shown: it is of another kind, or a part is missing`;
      throw new PlywiseError("invalid-argument", reason, { cause });
    }
  });
}

/** As {@link showEach}, for what takes a single result. */
export function showOne<Answer, Shown>(answer: Answer, show: (answer: Answer) => Shown): Shown {
  return showEach<Answer, Shown>([answer], show)[0] as Shown;
}
