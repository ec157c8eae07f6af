import { expect, test } from "../support/fixtures";
import { makeCertificate } from "../support/loopback.mjs";
import { finish2048 } from "../support/play";
import { Provider } from "../support/provider.mjs";
import { Server } from "../support/server";
import { Visitor } from "../support/sign-on";
import { Receiver, webhookToken } from "../support/webhook";

test("a provider and a webhook are called over HTTPS only once their certificate is trusted", async ({ folder }) => {
  const certificate = makeCertificate(folder);
  const [provider, receiver] = [await Provider.start(certificate), await Receiver.start(certificate)];
  const flags = [...provider.flags, "--webhook", receiver.url];
  const wary = new Server(`${folder}/data`, flags);
  const trusting = new Server(`${folder}/data`, flags, { env: { SSL_CERT_FILE: certificate.file } });
  const keyOfBeginning = async (server) => (await server.anonymous().post("/sign-ons", {})).body.error?.key;
  try {
    await wary.start();
    expect(await keyOfBeginning(wary)).toBe("provider_away");
    await finish2048(await wary.account("Anna"), 4);
    await expect.poll(() => wary.log).toMatch(/provider gave no answer.*certificate/);
    await expect.poll(() => wary.log).toMatch(/webhook gave no answer.*certificate/);
    expect([provider.calls, receiver.posts]).toEqual([[], []]);
    expect(wary.log).not.toContain(webhookToken);
    await wary.stop();

    await trusting.start();
    provider.configuration = { token_endpoint: `${provider.url.replace("https", "http")}/token` };
    expect(await keyOfBeginning(trusting)).toBe("provider_wrong");
    provider.configuration = {};
    expect((await new Visitor(provider).signOn(trusting, { sub: "1" })).status).toBe(201);
    await receiver.untilPosts(1);
    expect(receiver.lines).toEqual([expect.stringMatching(/^Anna has set a record/)]);
  } finally {
    provider.close();
    receiver.close();
    await wary.stop();
    await trusting.stop();
  }
});
