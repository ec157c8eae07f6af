import { finish2048 } from "../support/play";
import type { Provider } from "../support/provider.mjs";
import { useProvider, Visitor } from "../support/sign-on";
import { type Receiver, useReceiver } from "../support/webhook";
import { test as base, expect } from "./support";

const test = base.extend<{ provider: Provider; receiver: Receiver }>({ provider: useProvider, receiver: useReceiver });

test("a sign-in ends at another server, and the next leader posts what a killed one did not", async ({
  cluster,
  provider,
  receiver,
}) => {
  const flags = [...provider.flags, "--webhook", receiver.url];
  const [a, b] = [await cluster.add(...flags), await cluster.add(...flags)];
  const visitor = new Visitor(provider);
  const query = provider.authorize((await visitor.begin(a)).url, { sub: "1", name: "Anna" });
  await visitor.finish(b, query);
  expect((await visitor.player(a)).name).toBe("Anna");

  receiver.answers.push(() => {});
  await finish2048(await b.account("Ben"), 4);
  await receiver.untilPosts(1);
  await a.kill();
  await expect.poll(() => receiver.lines).toEqual([expect.stringMatching(/^Ben has set a record in 2048/)]);
});
