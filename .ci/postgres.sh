# Source this in bash. It starts a throwaway PostgreSQL with pgvector on loopback, exports
# CONTEXTMESH_TEST_POSTGRES_URL, and stops the server when the shell exits.
# The programs come from conda-forge, into $CONTEXTMESH_POSTGRES_PREFIX, unless they are there already.

postgres_prefix=${CONTEXTMESH_POSTGRES_PREFIX:-/var/tmp/contextmesh-postgres}

# PostgreSQL refuses to run as root.
run_postgres() {
  local as=()
  [ "$(id -u)" != 0 ] || as=(setpriv --reuid=65534 --regid=65534 --clear-groups)
  (cd "$postgres_home" && "${as[@]}" env -i PGDATA="$postgres_home/data" "$postgres_prefix/bin/$1" "${@:2}")
}

stop_postgres() {
  [ ! -f "$postgres_home/data/postmaster.pid" ] || run_postgres pg_ctl stop -s -m immediate
  rm -rf "$postgres_home"
}

start_postgres() {
  if [ ! -f "$postgres_prefix/share/extension/vector.control" ]; then
    micromamba create -qy -p "$postgres_prefix" -c conda-forge postgresql pgvector >&2 || return
  fi
  local port password
  port=$(node -e 'const s = require("net").createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close() })')
  password=$(node -p 'require("crypto").randomBytes(12).toString("hex")')
  postgres_home=$(mktemp -d /var/tmp/contextmesh-pg.XXXXXX)
  trap stop_postgres EXIT
  echo "$password" > "$postgres_home/password"
  [ "$(id -u)" != 0 ] || chown -R 65534:65534 "$postgres_home"
  run_postgres initdb -U admin --pwfile=password -A scram-sha-256 -E UTF8 --no-sync >/dev/null || return
  run_postgres pg_ctl start -s -w -l log -o "-h 127.0.0.1 -p $port -k '' ${CONTEXTMESH_POSTGRES_OPTIONS--c fsync=off}" || return
  export CONTEXTMESH_TEST_POSTGRES_URL="postgres://admin:$password@127.0.0.1:$port/postgres"
}

start_postgres
