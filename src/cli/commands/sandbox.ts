import { resolve } from "node:path";

import { type Command, Option } from "commander";

import { fail, wholeNumber } from "../failure.ts";
import { packaged } from "../package.ts";
import { print, tr } from "../output.ts";

interface Options {
  port?: number;
  world: string;
  foundry: string;
  prefix?: string;
  lang?: string;
}

const DEFAULT_PORT = "30001";
const portFrom = (source: string): ((written: string) => number) => wholeNumber(source, 0, 65535);

function refuse(error: NodeJS.ErrnoException, port: number, folder: string): never {
  if (error.code === "EADDRINUSE") fail("cli.sandbox.portBusy", { port });
  if (error.syscall === "listen") fail("cli.sandbox.portDenied", { port });
  if (error.cause instanceof Error) fail("cli.sandbox.unreadable", { folder, message: error.cause.message });
  throw error;
}

async function serve(options: Options): Promise<void> {
  const port = options.port ?? portFrom("PORT")(process.env.PORT || DEFAULT_PORT);
  if (!/^[\w/-]*$/.test(options.prefix ?? "")) fail("cli.sandbox.badPrefix", { value: options.prefix ?? "" });
  const folder = resolve(options.world);
  const { startSandbox } = await import("../../../sandbox/server/index.ts");
  const sandbox = await startSandbox({
    systemDir: packaged("dist"),
    clientDir: packaged("build/sandbox"),
    worldDir: folder,
    port,
    generation: options.foundry === "13" ? 13 : 14,
    routePrefix: options.prefix,
    language: options.lang,
    seed: true,
  }).catch((error: Error) => refuse(error, port, folder));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void sandbox.close());
  print(tr("cli.sandbox.running", { url: sandbox.url }), tr("cli.sandbox.stop", { folder }));
}

export function register(program: Command): void {
  program
    .command("sandbox")
    .description(tr("cli.sandbox.about"))
    .option("--port <number>", tr("cli.sandbox.port", { port: DEFAULT_PORT }), portFrom("--port"))
    .option("--world <dir>", tr("cli.sandbox.world"), ".sandbox")
    .addOption(new Option("--foundry <version>", tr("cli.sandbox.foundry")).choices(["13", "14"]).default("14"))
    .option("--prefix <path>", tr("cli.sandbox.prefix"))
    .action((_: unknown, command: Command) => serve(command.optsWithGlobals<Options>()));
}
