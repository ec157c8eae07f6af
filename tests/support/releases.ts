// What each release wrote, from tests/compatibility.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sql } from "./database";
import { repository } from "./program";
import type { Server } from "./server";

const fixtures = join(repository, "tests/compatibility");

export const releases = readdirSync(fixtures).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

export const releaseFile = (release: string, name = "") => join(fixtures, release, name);

/** Fills an unused data folder or an empty PostgreSQL database as the release left it. */
export function installRelease(release: string, place: Pick<Server, "database">) {
  const unpacked = (name: string) => gunzipSync(readFileSync(releaseFile(release, name)));
  if (place.database.startsWith("postgres://")) {
    sql(place, String(unpacked("postgres.sql.gz")));
  } else {
    mkdirSync(dirname(place.database));
    writeFileSync(place.database, unpacked("tickhall.db.gz"));
  }
}

/** Leaves the uploaded levels as the migration finds those of 0.1.0, with no owner. */
export const unownUploads = (server: Server) =>
  sql(server, "DELETE FROM upload_levels; DELETE FROM uploads; UPDATE levels SET listed_at = added_at");
