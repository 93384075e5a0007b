// <script src="https://host/widget.js" async></script> puts the chat on a page.
// It takes data-name, data-colour, data-greeting, data-theme and data-side.

(() => {
  const script = document.currentScript;
  import(new URL("static/widget/widget.js", script.src)).then(({ mount }) => mount(script.dataset));
})();
