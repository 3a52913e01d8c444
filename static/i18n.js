// The words of scripts, in the page's language.

export const language = document.documentElement.lang || "en";

const messages =
  language === "en"
    ? {}
    : await fetch(new URL(`messages/${language}.json`, import.meta.url))
        .then((reply) => (reply.ok ? reply.json() : {}))
        .catch(() => ({}));

/** `english` must be a literal, so that the check for missing translations finds it. */
export function t(english, fields = {}) {
  return (messages[english] || english).replace(/%\((\w+)\)s/g, (_, name) => fields[name]);
}

/** An author's text: one string for every language, or `{es, en}`. */
export function words(text) {
  return String(text?.[language] ?? text?.en ?? text ?? "");
}
