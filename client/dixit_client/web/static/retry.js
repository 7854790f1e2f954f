// Runs first, since one file lost to a hiccup of the Wi-Fi would leave the page blank or bare.

addEventListener(
  "error",
  ({ target }) => {
    const isLost = target instanceof Element && target.matches("script, [rel=stylesheet]");
    if (!isLost) return;
    document.documentElement.dataset.reloading = "yes";
    setTimeout(() => location.reload(), 1000);
  },
  true,
);
