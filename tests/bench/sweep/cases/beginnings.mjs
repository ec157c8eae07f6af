// What brings the server up, and so comes first.
export default {
  "tickhall copy": {
    only: "PostgreSQL",
    once: true,
    async run(hall, time) {
      await hall.server.process.stop("SIGTERM");
      hall.server.databaseUrl = hall.server.postgres.createDatabase();
      await time(() => hall.command("copy", "--data", hall.filledFolder));
      hall.server.sql("VACUUM"); // Or it would begin by itself during some case.
    },
  },
  "tickhall serve, until it listens": {
    once: true,
    async run(hall, time) {
      await time(() => hall.server.start());
      await hall.startLiveMatches();
    },
  },
};
