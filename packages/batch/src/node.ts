/**
 * All of `@plywise/batch`, on every core by default, with checkpoint files and a queue.
 *
 * @packageDocumentation
 */
export * from "./index";
export { type NodeRunOptions, runJob, withNodeDefaults } from "./node/run-job";
export { type ThreadOptions, threadRunner } from "./node/thread-runner";
