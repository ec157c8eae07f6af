import { useLayoutEffect, useState } from "preact/hooks";
import type { MatchLink } from "../../../net/match-link";
import { LinkButton } from "../../../ui/controls/button";
import { ConfirmDialog, type Question } from "../../../ui/controls/confirm-button";
import { goTo, linkToFollow, paths } from "../../../ui/navigation/router";
import { playedFor } from "../played-for";
import { togetherText } from "./text";

/** For as long as it is shown, every link to another page asks first, since to leave is to come last. */
export function Leave({ link }: { link: MatchLink }) {
  const [question, ask] = useState<Question>();

  useLayoutEffect(() => {
    function intercept(event: MouseEvent): void {
      const href = linkToFollow(event)?.href;
      if (!href) return;
      event.preventDefault();
      event.stopPropagation();
      const onConfirm = () => {
        link.walkOut();
        goTo(href);
      };
      ask({ text: togetherText.confirmLeave, label: togetherText.leave, onConfirm });
    }
    addEventListener("click", intercept, { capture: true });
    return () => removeEventListener("click", intercept, { capture: true });
  }, [link]);

  return (
    <>
      <LinkButton quiet class="contest-leave" icon="cross" href={playedFor.value?.path ?? paths.together}>
        <span>{togetherText.leave}</span>
      </LinkButton>
      <ConfirmDialog question={question} />
    </>
  );
}
