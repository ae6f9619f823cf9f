import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { PlywiseError } from "@plywise/core";
import { invalidArgument, printable } from "@plywise/core/internal";
import { messageOf } from "../retry";
import { defineTask, type Task, type TaskModule } from "../task";

function urlOf(module: TaskModule): string {
  if (module instanceof URL) return module.href;
  if (typeof module === "string")
    return module.startsWith("file:") ? module : pathToFileURL(module).href;
  return pathToFileURL(createRequire(module.from).resolve(module.specifier)).href;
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
  if (!module) throw invalidArgument("module", "a path or a URL", module);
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
  return tasks.map((task) => ({ ...defineTask(task), module: url }));
}

export async function loadTask(url: string, name: string): Promise<Task> {
  const task = (await loadTasks(url)).find((candidate) => candidate.name === name);
  if (task) return task;
  throw new PlywiseError("unloadable-tasks", `exports no task named ${printable(name)}`, {
    place: { file: url },
  });
}
