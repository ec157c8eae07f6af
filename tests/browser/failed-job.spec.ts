import { pressMoves } from "./support/hanoi";
import { gauge, play } from "./support/pages";
import { acceptUnranked, tool } from "./support/puzzle";
import { expect, test } from "./support/test";

test("a hint that the server gave up is told of until the player goes on", async ({ page }) => {
  // The integration tests make a real one fail.
  await page.routeWebSocket(/\/ws(\?|$)/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { match, action } = JSON.parse(String(text));
      server.send(text);
      if (action?.kind !== "hint") return;
      socket.send(
        JSON.stringify({ type: "error", code: "job_failed", message: "", key: "job_failed", values: {}, match }),
      );
    });
  });
  await play(page, "hanoi", "discs-3");
  await tool(page, "Hint").click();
  await acceptUnranked(page);
  const notice = page.getByText("The server could not work that out.");
  await expect(notice).toBeVisible();
  await pressMoves(page, ["13"]);
  await expect(gauge(page, "Moves")).toHaveText("1");
  await expect(notice).toBeHidden();
});
