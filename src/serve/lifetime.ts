// How long the server lives: as long as a command runs, or until a signal.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs a command on this terminal, passes signals on to it, and gives its exit code as a shell would. */
export async function runCommand(command: string, args: string[], env: Record<string, string>): Promise<number> {
  // The handlers come first, so that no signal can end this process and leave the command behind.
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

export function untilSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}
