// Numbers and phrases, as the table prints them.

const WHOLE = new Intl.NumberFormat("en-GB");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const LIST = new Intl.ListFormat("en-GB");

/** @param {number} chips */
export function figure(chips) {
  return WHOLE.format(chips);
}

/** For a chip or a spot, where five digits don't fit. @param {number} chips */
export function brief(chips) {
  return chips < 1000 ? String(chips) : COMPACT.format(chips);
}

/** @param {number} chips */
export function signed(chips) {
  return ["−", "±", "+"][Math.sign(chips) + 1] + figure(Math.abs(chips));
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a pair of kings" as a label: "Pair of kings". @param {string} name */
export function label(name) {
  return capital(name.replace(/^(an?|the) /, "").replaceAll("_", " "));
}

/** @param {string[]} items */
export function series(items) {
  return LIST.format(items);
}

/** A whole number as people type it ("1,000", " 12 "), or NaN. @param {string} typed */
export function readChips(typed) {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
}
