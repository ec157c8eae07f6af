import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";

/** Timers count whole milliseconds, so the rest is waited out. */
async function until(due) {
  if (due - performance.now() >= 1) await setTimeout(Math.floor(due - performance.now()));
  while (performance.now() < due) await setImmediate();
}

/** A distant line to one's own PostgreSQL, on loopback. It counts the round trips of each transaction. */
export async function startDatabaseRelay(postgres, roundTripMs = 0) {
  let mostRoundTrips = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const database = connect(join(postgres.folder, ".s.PGSQL.5432"));
    let roundTrips = 0;
    let delivered = Promise.resolve();
    for (const end of [client, database]) end.on("error", () => {});
    client.pipe(database);
    client.on("close", () => database.end());
    database.on("close", () => delivered.then(() => client.end()));
    database.on("data", (bytes) => {
      // Each round trip ends with ReadyForQuery, whose last byte is T inside a transaction.
      for (const after of bytes.toString("latin1").split("Z\0\0\0\u0005").slice(1)) {
        roundTrips = after.startsWith("T") ? roundTrips + 1 : 0;
        mostRoundTrips = Math.max(mostRoundTrips, roundTrips);
      }
      const due = performance.now() + roundTripMs;
      delivered = delivered.then(() => until(due)).then(() => client.write(bytes));
    });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  return {
    urlOf: (database) => `postgres://tickhall@127.0.0.1:${relay.address().port}/${database}`,
    /** Of one transaction, since this was last asked. */
    takeMostRoundTrips() {
      const most = mostRoundTrips;
      mostRoundTrips = 0;
      return most;
    },
    close: () => relay.close(),
  };
}
