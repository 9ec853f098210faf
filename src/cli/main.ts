import yargs from "yargs";
import { collectCommand } from "./collect.ts";
import { reportError, UsageError } from "./exit.ts";
import { PROGRAM, VERSION } from "./program.ts";
import { summarizeCommand } from "./summarize.ts";
import { styleOf } from "./terminal.ts";

// Each command imports its work only when it runs, so that `--version` and `--help` start at once.
async function main(args: string[]): Promise<void> {
  await yargs(args)
    .scriptName(PROGRAM)
    .usage("$0 <command>\n\nCollect a redacted bundle from a Flux cluster, and name the root cause offline.")
    .command(collectCommand)
    .command(summarizeCommand)
    .example("$0 collect", "Write a bundle that is safe to attach to a ticket")
    .example("$0 summarize fluxbundle-*.tgz", "Read its root cause")
    .parserConfiguration({
      "greedy-arrays": false,
      "camel-case-expansion": false,
      "boolean-negation": false,
      "dot-notation": false,
      "parse-positional-numbers": false,
    })
    .locale("en")
    .demandCommand(1, "Name a command, such as collect or summarize.")
    .strict()
    .recommendCommands()
    .version(VERSION)
    .alias("help", "h")
    .wrap(styleOf(process.stdout).width)
    .exitProcess(false)
    .fail((message, error) => {
      if (!message) throw error;
      throw new UsageError(`${message.replace(/\s*\n\s*/g, " ").replace(/[^.?]$/, "$&.")}\nSee ${PROGRAM} --help.`);
    })
    .parseAsync();
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || reportError(error));
main(process.argv.slice(2)).catch(reportError);
