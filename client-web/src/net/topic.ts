import { useEffect, useRef, useState } from "preact/hooks";
import { paused } from "../state/paused";
import { useStore } from "../state/store";
import { useTabVisible } from "../ui/hooks/visible";
import { request } from "./api";
import { type Loaded, useLoad } from "./load";
import { socket } from "./socket";

const refusedPollMs = 5000;

/**
 * What an address of the API answers, kept up to date while the tab is visible and not paused. `onChange` also hears of
 * changes that the answer does not show. Give the component a new key with a new topic.
 */
export function useTopic<Body>(topic: string, onChange?: (subscribers: number) => void): Loaded<Body> {
  const [value, setValue] = useState<Body>();
  const subscribed = useRef(false);
  const answered = useRef(false);
  const still = useStore(paused);
  const live = useTabVisible() && !still;
  // A request is quicker than a new socket, and says what is wrong when there is none.
  const asked = useLoad(async () => {
    const body = await request<Body>("GET", topic);
    answered.current = true;
    if (!subscribed.current) setValue(body);
  }, []);

  useEffect(() => {
    if (!live) return;
    function ask(): void {
      subscribed.current = false;
      asked.reload();
    }
    // While there is no socket, each try at one stands for a change. Those are spread out already.
    function poll(): void {
      ask();
      onChange?.(0);
    }
    // A topic has no login, so what only this player may read is asked for at intervals.
    let refused = false;
    const timer = setInterval(() => refused && answered.current && poll(), refusedPollMs);
    const stop = socket.listen({
      opened: () => socket.send({ type: "subscribe", topic }),
      received(message) {
        if (message.type !== "topic" || message.topic !== topic) return;
        refused = Boolean(message.error);
        if (refused) return ask();
        if (message.body) {
          subscribed.current = true;
          setValue(message.body as Body);
        }
        onChange?.(message.subscribers);
      },
      lost: poll,
      refused: poll,
    });
    return () => {
      clearInterval(timer);
      stop();
      socket.send({ type: "unsubscribe", topic });
    };
  }, [live]);

  return { value, problem: subscribed.current ? undefined : asked.problem, reload: asked.reload };
}
