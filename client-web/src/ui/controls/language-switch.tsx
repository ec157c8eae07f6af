import { language, languages, switchLanguage } from "../../text/language";
import "./language-switch.css";

/** A button for each other language, named in that language. */
export function LanguageSwitch() {
  return (
    <>
      {languages
        .filter(({ tag }) => tag !== language)
        .map(({ tag, name }) => (
          <button key={tag} type="button" class="language-switch" lang={tag} onClick={() => switchLanguage(tag)}>
            {name}
          </button>
        ))}
    </>
  );
}
