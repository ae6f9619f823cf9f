import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Finished } from "./plywise-command";
import { scratchFolder } from "./scratch";

/** Registers what to do at the end, as a test's `onTestFinished` does. */
export type OnEnd = (cleanUp: () => void) => void;

export interface Background {
  pid: number;
  /** Resolves once stdout or stderr holds the text, and rejects if the process ends without it. */
  says(text: string): Promise<void>;
  ended: Promise<Finished>;
  kill(signal: NodeJS.Signals): Promise<Finished>;
}

/** Starts a program, which is killed at the end if it still runs. */
export function startProcess(onEnd: OnEnd, program: string, args: string[]): Background {
  const child = spawn(program, args);
  onEnd(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      child.emit("output");
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  return {
    pid: child.pid ?? 0,
    ended,
    says: (text) =>
      new Promise((resolve, reject) => {
        const look = (): void => {
          if (output.stdout.includes(text) || output.stderr.includes(text)) resolve();
        };
        child.on("output", look);
        look();
        ended.then(() => reject(new Error(`Never said "${text}", but: ${output.stderr}`)), reject);
      }),
    kill(signal: NodeJS.Signals): Promise<Finished> {
      child.kill(signal);
      return ended;
    },
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface RedisServer extends Background {
  port: number;
  url: string;
}

/** Starts a `redis-server` that listens on this machine only and stores nothing. */
export async function startRedis(
  onEnd: OnEnd,
  program: string,
  options: { port?: number; password?: string } = {},
): Promise<RedisServer> {
  const { port = await freePort(), password = "" } = options;
  const flags = { port, bind: "127.0.0.1", save: "", requirepass: password };
  const server = startProcess(
    onEnd,
    program,
    Object.entries({ ...flags, dir: scratchFolder(onEnd) }).flatMap(([name, value]) => [
      `--${name}`,
      String(value),
    ]),
  );
  await server.says("Ready to accept connections");
  const login = password && `:${encodeURIComponent(password)}@`;
  return { ...server, port, url: `redis://${login}127.0.0.1:${port}` };
}
