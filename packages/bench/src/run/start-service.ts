import { once } from "node:events";
import {
  type AddressInfo,
  connect,
  createServer,
  type NetConnectOpts,
  type Server,
} from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { BenchError } from "../bench-error.js";
import { fill } from "../experiment/placeholders.js";
import { type ProcessOptions, startProcess } from "./start-process.js";

export interface Service {
  /** Relays to the service. A connection here is the evidence that the client used it. */
  readonly url: string;
  readonly wasUsed: boolean;
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const START_TIMEOUT_MS = 120_000;
const POLL_MS = 100;

/** Starts an arm's server, such as a proxy, and waits until it listens on `{port}`. */
export async function startService(
  command: readonly string[],
  options: ProcessOptions,
): Promise<Service> {
  const probe = createServer();
  const address = { host: HOST, port: await listen(probe) };
  await once(probe.close(), "close");

  const child = startProcess(fill(command, { port: String(address.port) }), options);
  const deadline = Date.now() + START_TIMEOUT_MS;
  const ended = child.ended.then((problem) => problem ?? "exited");
  while (!(await isListening(address))) {
    const problem =
      Date.now() > deadline
        ? "did not listen on {port} in time"
        : await Promise.race([ended, sleep(POLL_MS)]);
    if (!problem) continue;
    await child.close();
    throw new BenchError(
      "CANNOT_RUN",
      `The service ${command[0]} ${problem}. See ${options.stdout}.`,
    );
  }

  let wasUsed = false;
  const relay = createServer({ noDelay: true }, (socket) => {
    wasUsed = true;
    pipeline(socket, connect({ ...address, noDelay: true }), socket, () => {});
  });
  return {
    url: `http://${HOST}:${await listen(relay)}`,
    get wasUsed() {
      return wasUsed;
    },
    async close() {
      relay.close();
      await child.close();
    },
  };
}

export async function isListening(address: NetConnectOpts): Promise<boolean> {
  const socket = connect(address);
  const isOpen = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, HOST), "listening");
  return (server.address() as AddressInfo).port;
}
