import { expect } from "@playwright/test";
import { Client } from "../../support/client";
import { Program } from "../../support/program";
import { type Context, processOne, System } from "./system";

/** A system whose systemd runs, under systemd-nspawn. It shares this machine's network. */
export class BootedSystem extends System {
  // These flags let it run on a machine that has no systemd of its own.
  private readonly nspawn = new Program(
    ["--boot", `--directory=${this.folder}`, "--register=no", "--keep-unit", "--console=read-only"],
    { binary: "systemd-nspawn" },
  );

  async untilBooted() {
    await expect(async () => {
      expect(await this.output("systemctl is-active multi-user.target"), this.nspawn.stderr).toBe("active");
    }).toPass({ timeout: 120_000 });
  }

  async shutDown() {
    this.nspawn.child.kill("SIGTERM");
    await this.nspawn.ended();
  }

  property(name: string) {
    return this.output(`systemctl show --value --property=${name} tickhall`);
  }

  /** The unit's server, once it listens. With `after`, it waits for a later one than that. */
  async service(after?: { invocation: string }) {
    let [invocation, url] = ["", ""];
    await expect(async () => {
      invocation = await this.property("InvocationID");
      expect(invocation).not.toBe(after?.invocation);
      const log = await this.output(`journalctl --output=cat _SYSTEMD_INVOCATION_ID=${invocation}`);
      expect(log).toContain("listening on");
      url = /^listening on (\S+)/m.exec(log)[1];
    }).toPass({ timeout: 60_000 });
    return { invocation, url, anonymous: new Client({ url, sockets: [] }) };
  }

  protected entrance({ cwd = "/" }: Context) {
    return ["nsenter", "--all", `--target=${processOne(this.nspawn)}`, `--wdns=${cwd}`];
  }
}
