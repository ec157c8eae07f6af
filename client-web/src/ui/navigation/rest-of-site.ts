import { loadRestOfLanguage } from "../../text/language";

let styles: Promise<unknown> | undefined;

/** The first stylesheet has only what a first visit shows. This one has every rule, so their order is as written. */
function loadAllStyles(): Promise<unknown> {
  styles ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = document.querySelector<HTMLMetaElement>("meta[name=all-styles]")?.content ?? "";
    link.onload = resolve;
    link.onerror = () => {
      styles = undefined;
      link.remove();
      reject(new TypeError(`Failed to fetch ${link.href}`));
    };
    document.head.append(link);
  });
  return styles;
}

/** Loads a module with the styles and text that a first visit leaves out. It reads its text as it loads. */
export async function withRestOfSite<Module>(load: () => Promise<Module>): Promise<Module> {
  const [loaded] = await Promise.all([loadRestOfLanguage().then(load), loadAllStyles()]);
  return loaded;
}
