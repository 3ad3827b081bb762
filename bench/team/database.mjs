import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";

const pg = createRequire(import.meta.resolve("@contextmesh/memory"))("pg");

/** Runs `job` on a new database of the test server, and drops it afterwards. */
export async function withDatabase(job) {
  const server = process.env.CONTEXTMESH_TEST_POSTGRES_URL;
  if (!server) throw new Error("Start a server first, in bash: . .ci/postgres.sh");
  const name = `bench_${randomBytes(6).toString("hex")}`;
  const password = randomBytes(12).toString("hex");
  const url = Object.assign(new URL(server), { pathname: name }).href;
  const [admin, owner] = [new pg.Client(server), new pg.Client(url)];
  await admin.connect();
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.query(`CREATE ROLE ${name} LOGIN PASSWORD '${password}'`);
  await owner.connect();
  try {
    return await job({
      url,
      sql: (text, values) => owner.query(text, values),
      /** The URL of an ordinary role in `project`, to which row-level security applies. */
      async memberOf(project) {
        await owner.query("INSERT INTO contextmesh.members VALUES ($1, $2)", [project, name]);
        return Object.assign(new URL(url), { username: name, password }).href;
      },
    });
  } finally {
    await owner.end();
    await admin.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await admin.query(`DROP ROLE ${name}`);
    await admin.end();
  }
}
