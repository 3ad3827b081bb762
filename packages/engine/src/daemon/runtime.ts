/** The installed program on whose behalf the engine runs. */
export interface Runtime {
  readonly version: string;
  /** A script that calls `runDaemon`. */
  readonly daemonScript: string;
}
