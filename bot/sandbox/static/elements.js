// Making elements. Text only ever becomes text nodes: nothing parses markup.

const SCRIPTS = { si: /\p{Script=Sinhala}/u, ta: /\p{Script=Tamil}/u };

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

// Screen readers and font fallback both go by the language.
export function languageOf(text) {
  return Object.keys(SCRIPTS).find((language) => SCRIPTS[language].test(text)) ?? "en";
}
