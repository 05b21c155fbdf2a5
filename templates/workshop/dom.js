// Builds elements. Strings only ever become text nodes, so a card's text cannot become markup.

/** `h("a.button", {href}, "Open")`. Attributes named on… are listeners; false children vanish. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function button(label, onclick, look = "") {
  return h(`button.button${look}`, { type: "button", onclick }, label);
}

let fieldsMade = 0;

/** A control with its label, and a hint (words, or an element to fill later) read out with it. */
export function field(label, control, hint) {
  const input = control.querySelector("textarea") ?? control;
  input.id = `field-${++fieldsMade}`;
  const small = hint && h("small", { id: `${input.id}-hint` }, hint);
  if (small) input.setAttribute("aria-describedby", small.id);
  return h("div.field", h("label", { for: input.id }, label), control, small);
}

export function tick(label, attributes, hint) {
  return h(
    "label.tick",
    h("input", { type: "checkbox", ...attributes }),
    h("span", label),
    hint && h("small", hint),
  );
}

/** `options` are [value, label] pairs. */
export function select(attributes, options, chosen) {
  const option = ([value, label]) => h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, options.map(option));
}

/** A form that hands its values to `submit` instead of leaving the page. */
export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target, event.submitter)));
  };
  return h(`form${selector}`, { onsubmit, autocomplete: "off" }, children);
}

export function heading(words) {
  return h("h1", { tabindex: -1 }, words);
}
