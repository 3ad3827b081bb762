import { existsSync } from "node:fs";
import path from "node:path";
import { CLIENTS, type Client, type Place, type Scope } from "@contextmesh/hooks";
import type { Mesh } from "../mesh.js";

const COMMAND_ENDINGS = process.platform === "win32" ? [".exe", ".cmd"] : [""];

export function placeOf({ env, homeDir }: Mesh, scope: Scope, cwd: string): Place {
  return { scope, env, homeDir, projectDir: repositoryRoot(cwd, homeDir) ?? cwd };
}

/** The folder that tells one install of a client from another. */
export function folderOf(client: Client, place: Place): string {
  return place.scope === "user" ? client.configDir(place) : place.projectDir;
}

/** The clients that have a folder of settings or a command on `PATH`. None is started. */
export function findClients(mesh: Mesh): Client[] {
  return Object.values(CLIENTS).filter(
    (client) => existsSync(client.configDir(mesh)) || isOnPath(mesh, client.id),
  );
}

/** Whether typing `command` will work later. npm and npx put `.bin` folders on `PATH` for one run. */
export function isOnPath({ env }: Mesh, command: string): boolean {
  return (env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => folder !== "" && !(env.npm_execpath && path.basename(folder) === ".bin"))
    .some((folder) => COMMAND_ENDINGS.some((end) => existsSync(path.join(folder, command + end))));
}

/** A repository of dotfiles in the home folder is nobody's project. */
function repositoryRoot(folder: string, homeDir: string): string | undefined {
  if (folder === homeDir || folder === path.dirname(folder)) return undefined;
  return existsSync(path.join(folder, ".git"))
    ? folder
    : repositoryRoot(path.dirname(folder), homeDir);
}
