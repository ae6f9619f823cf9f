import * as jobs from "./jobs";

addEventListener("message", async ({ data }: MessageEvent<[keyof typeof jobs, never]>) => {
  const [name, input] = data;
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every job is used.
    postMessage(["result", await jobs[name](input, (update) => postMessage(["update", update]))]);
  } catch (error) {
    postMessage(["error", error instanceof Error ? error.message : String(error)]);
  }
});
