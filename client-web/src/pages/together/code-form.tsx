import { useId, useState } from "preact/hooks";
import { text } from "../../text";
import { Button } from "../../ui/controls/button";
import { submitted } from "../../ui/controls/submit";
import { goTo, paths } from "../../ui/navigation/router";
import "./code-form.css";

const chineseDigits = /[\u3007\u96f6\u4e00\u4e8c\u4e09\u56db\u4e94\u516d\u4e03\u516b\u4e5d]/g;

/** Whatever is typed or pasted around a code's digits is dropped. They may be of any script, which the server reads. */
const digitsOf = (typed: string): string[] =>
  typed.normalize("NFKC").match(/\p{Nd}/gu) ?? typed.match(chineseDigits) ?? [];

/** A code's length says whether it is a lobby's, a tournament's or a group's. */
const pages: Record<number, string> = { 6: paths.typeCode, 8: "/t", 10: "/g" };

export function CodeForm() {
  const [typed, setTyped] = useState("");
  const [incomplete, setIncomplete] = useState(false);
  const id = useId();

  function submit(): void {
    const code = digitsOf(typed);
    const page = pages[code.length];
    setIncomplete(!page);
    if (page) goTo(`${page}/${code.join("")}`);
  }

  return (
    <form class="code-form" onSubmit={submitted(submit)}>
      <label for={id}>{text.together.anyCode}</label>
      <input
        id={id}
        class="input"
        inputMode="numeric"
        autocomplete="off"
        enterKeyHint="go"
        placeholder="000 000"
        aria-invalid={incomplete}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button label={text.together.join} type="submit" />
      {incomplete && <p role="alert">{text.together.codeHint}</p>}
    </form>
  );
}
