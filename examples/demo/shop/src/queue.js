/** Takes the oldest waiting job that no other worker holds. */
export async function claimJob(db) {
  const { rows } = await db.query(
    "SELECT * FROM jobs WHERE done_at IS NULL AND pg_try_advisory_lock(id) ORDER BY id LIMIT 1",
  );
  return rows[0];
}

export async function finishJob(db, job) {
  await db.query("UPDATE jobs SET done_at = now() WHERE id = $1", [job.id]);
  await db.query("SELECT pg_advisory_unlock($1)", [job.id]);
}
