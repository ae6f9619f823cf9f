// For threads and workers, which load the task from here. No public API.
export { analysisTask } from "./analysis/program-task";
