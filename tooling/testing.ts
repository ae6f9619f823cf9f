import type { TestContext } from "vitest";
import { findInCorpus, findProgram } from "./machine";

type Skippable = Pick<TestContext, "skip">;

/** The path of a program that the test needs. Without it the test is skipped, or in CI fails. */
export function needProgram(test: Skippable, name: string, debianPackage: string = name): string {
  const path = findProgram(name);
  if (path) return path;
  const advice = `${name} is not installed (on Debian: apt-get install ${debianPackage})`;
  if (process.env.PLYWISE_REQUIRE_PROGRAMS) throw new Error(advice);
  // The default reporter does not show why a test was skipped.
  console.warn(`Skipped: ${advice}`);
  return test.skip(advice);
}

/** A path inside the corpus. Without a corpus the test is skipped. */
export function needCorpus(test: Skippable, path: string): string {
  return findInCorpus(path) ?? test.skip("set PLYWISE_CORPUS to the folder of the corpus");
}

/** What `action` throws, for assertions on its code and message. */
export function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Expected an error, but none was thrown");
}
