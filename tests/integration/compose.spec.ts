import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import { repository } from "../support/program";

const read = (name: string) => readFileSync(join(repository, "docker", name), "utf8");

for (const name of ["compose.yaml", "compose.cluster.yaml"]) {
  test(`the network of ${name} has IPv6, and the server trusts the proxy on both its subnets`, () => {
    expect(read(name)).toMatch(/^networks:\n {2}default:\n( {4}#.*\n)* {4}enable_ipv6: true$/m);
    const subnets = [...read(name).matchAll(/- subnet: (\S+)/g)].map(([, subnet]) => subnet);
    expect(subnets).toEqual([expect.stringMatching(/^172\./), expect.stringMatching(/^fd.*\/64$/)]);
    // The cluster's servers extend this one.
    expect(/TICKHALL_TRUSTED_PROXY: .*"(.*)"/.exec(read("compose.yaml"))[1].split(",")).toEqual(subnets);
    expect(read("compose.yaml")).toContain('TICKHALL_HOST: "::"');
  });
}
