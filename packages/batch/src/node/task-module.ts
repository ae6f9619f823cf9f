import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { PlywiseError } from "@plywise/core";
import { invalidArgument } from "@plywise/core/internal/checks";
import { messageOf, printable } from "@plywise/core/internal/text";
import { checkModule, checkTask, type Task, type TaskModule } from "../task";

function urlOf(module: TaskModule): string {
  if (typeof module === "string")
    return module.startsWith("file:") ? module : pathToFileURL(module).href;
  if ("href" in module) return module.href;
  try {
    return pathToFileURL(createRequire(module.from).resolve(module.specifier)).href;
  } catch (cause) {
    // As after bundling, which leaves no file for a thread to import.
    const reason = `cannot be found from ${printable(module.from)}; with threads: 1 it is not needed`;
    throw new PlywiseError("unloadable-tasks", reason, {
      place: { file: module.specifier },
      cause,
    });
  }
}

/** The URL that a thread imports to find the task. */
export function moduleUrlOf({ name, module }: Task): string {
  if (module) return urlOf(module);
  const expected = "the module that exports it (usually import.meta.url), to run on threads";
  throw invalidArgument(`the module of the task ${name}`, expected, module);
}

function looksLikeTask(value: unknown): value is Task {
  return typeof value === "object" && value !== null && "run" in value && "input" in value;
}

/**
 * The tasks that a module exports, each with that module as its own.
 *
 * @throws `unloadable-tasks` if the module cannot be imported or exports no task.
 */
export async function loadTasks(module: TaskModule): Promise<Task[]> {
  checkModule("module", module);
  const url = urlOf(module);
  const place = { file: typeof module === "string" ? module : url };
  let exported: Record<string, unknown>;
  try {
    exported = await import(url);
  } catch (cause) {
    const reason = `cannot be loaded: ${messageOf(cause)}`;
    throw new PlywiseError("unloadable-tasks", reason, { place, cause });
  }
  // The exports of a CommonJS module stand under `default`.
  const values = [...Object.values(exported), ...Object.values(exported.default ?? {})];
  const tasks = [...new Set(values)].filter(looksLikeTask);
  if (tasks.length === 0) throw new PlywiseError("unloadable-tasks", "exports no task", { place });
  return tasks.map((task) => ({ ...checkTask(task), module: url }));
}

export async function loadTask(url: string, name: string): Promise<Task> {
  const task = (await loadTasks(url)).find((candidate) => candidate.name === name);
  if (task) return task;
  throw new PlywiseError("unloadable-tasks", `exports no task named ${printable(name)}`, {
    place: { file: url },
  });
}
