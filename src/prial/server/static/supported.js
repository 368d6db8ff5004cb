// Tells a browser older than those in .browserslistrc that it is. These features arrived last in
// them. It is a plain script in old syntax, since such a browser may not parse the modules.

// biome-ignore-all lint/complexity/useOptionalChain: that is newer syntax

if (
  !(window.HTMLDialogElement && window.CSS && CSS.supports) ||
  !CSS.supports("selector(:has(a))") ||
  !CSS.supports("height", "1dvh")
) {
  document.documentElement.className += " unsupported";
}
