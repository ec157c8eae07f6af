// What takes away the live matches or a heavy player, and so can be done only once and last.
import { password } from "../../server.mjs";

export default {
  "tickhall serve, until it has stopped": {
    once: true,
    async run({ server }, time) {
      await time(() => server.process.stop("SIGTERM"));
      await server.start();
    },
  },
  "POST /logins, bringing the heavy guest": {
    once: true,
    run: ({ heavy, heavyGuest }) => heavyGuest.post("/logins", { name: heavy.player.name, password }),
  },
  "POST /me/deletion": {
    once: true,
    run({ server, heavy }, time) {
      // A group's last owner cannot leave it.
      server.sql("UPDATE group_members SET owner = 1");
      return time(() => heavy.post("/me/deletion", { password }));
    },
  },
};
