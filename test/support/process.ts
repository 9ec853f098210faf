import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";

export interface RunOptions {
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
  cwd?: string;
}

export interface RunResult {
  /** Null if a signal ended the process. */
  code: number | null;
  stdout: string;
  stderr: string;
  stdoutBytes: Buffer;
}

/** Runs a program to its end without blocking, so that a server in the test's own process can answer it. */
export async function runProcess(command: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const child = spawn(command, args, { env: options.env, cwd: options.cwd });
  // A program may rightly exit before it has read its input.
  child.stdin.on("error", () => {}).end(options.input);
  const [stdoutBytes, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout: stdoutBytes.toString(), stderr, stdoutBytes };
}
