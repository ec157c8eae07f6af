import { site } from "../../state/site";

export function Logo() {
  return (
    <>
      <img class="logo-mark" src="/favicon.svg" alt="" width="32" height="32" />
      {site.name ? (
        <bdi class="logo-name">{site.name}</bdi>
      ) : (
        <svg class="logo-word" viewBox="0 0 122 28" aria-hidden="true">
          <path d="M6 5v14a5 5 0 0 0 5 5M2.5 10H11M18.5 10v14M37 11.5a7 7 0 1 0 0 11M44.5 3v21M55 10l-9 7 10 7M63.5 3v21m0-8a6 6 0 0 1 12 0v8M96.5 17a7 7 0 1 0-14 0 7 7 0 0 0 14 0m0-7v14M105 3v21M113.5 3v21M18.5 3v.01" />
        </svg>
      )}
    </>
  );
}
