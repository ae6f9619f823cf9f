import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Position } from "@plywise/movegen";
import { PLYWISE } from "@plywise/tooling/plywise-command";

export interface Thought {
  /** SAN. It is legal, or `think` has thrown. */
  best: string;
  nodes: number;
  /** As the caller's clock saw it. */
  seconds: number;
}

export interface UciProcess {
  think(position: Position, milliseconds: number): Promise<Thought>;
  quit(): void;
}

export const OUR_ENGINE: string[] = [process.execPath, PLYWISE, "uci"];

/** Both engines are driven this way, on one thread and with the 16 MB table that each has by default. */
export function startEngine([program = "", ...args]: string[], options: string[] = []): UciProcess {
  const engine = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (commands: string[], last: string): Promise<string> => {
    engine.stdin.write(`${commands.join("\n")}\n`);
    let heard = "";
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      heard += `${line.value}\n`;
      if (line.value.startsWith(last)) return heard;
    }
    throw new Error(`${program} did not say ${last}`);
  };
  for (const option of options) engine.stdin.write(`setoption name ${option}\n`);

  return {
    async think(position: Position, milliseconds: number): Promise<Thought> {
      await ask(["ucinewgame", `position fen ${position}`, "isready"], "readyok");
      const started = performance.now();
      const heard = await ask([`go movetime ${milliseconds}`], "bestmove");
      return {
        seconds: (performance.now() - started) / 1000,
        best: position.formatSan(/bestmove (\w+)/.exec(heard)?.[1] ?? ""),
        nodes: Number([...heard.matchAll(/ nodes (\d+)/g)].at(-1)?.[1]),
      };
    },
    quit: () => engine.stdin.end("quit\n"),
  };
}
