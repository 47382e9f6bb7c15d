// The HTML of the gallery, and of the page round each binary.

/**
 * What a game says of itself, and where the site has it.
 * @typedef {object} Cover
 * @property {string} name
 * @property {string} title
 * @property {string} tagline
 * @property {string} panel A colour.
 * @property {string} accent A colour.
 * @property {{keys: string[], does: string}[]} controls
 * @property {string} binary
 * @property {string} line What the game is, in a sentence.
 * @property {string} [picture] A file beside the gallery, and beside the binary's page.
 * @property {boolean} [hasTutorial]
 * @property {string} [icon] A file beside the binary's page.
 */

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} title @param {string} style @param {string} [icon] */
export const head = (title, style, icon = "data:,") => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="icon" href="${icon}">
<link rel="stylesheet" href="${style}">`;

/** @param {Cover["controls"]} controls */
function controlList(controls) {
  const caps = (/** @type {string[]} */ keys) => keys.map((key) => `<kbd>${escaped(key)}</kbd>`).join(" ");
  return `<dl>${controls.map(({ keys, does }) => `<dt>${caps(keys)}</dt><dd>${escaped(does)}</dd>`).join("\n")}</dl>`;
}

/** @param {Cover} game */
function card(game) {
  const picture = game.picture
    ? `<img class="picture" src="${game.picture}" alt="" loading="lazy">`
    : `<div class="picture"></div>`;
  return `<article style="--panel: ${game.panel}; --accent: ${game.accent}">
<a href="${game.binary}/index.html?game=${encodeURIComponent(game.name)}">
${picture}
<h2>${escaped(game.title)} <span>Play</span></h2>
</a>
<p>${escaped(game.line)}</p>
${game.hasTutorial ? `<a class="learn" href="learn/${game.name}.html">Learn how it works</a>` : ""}
${controlList(game.controls)}
</article>`;
}

/** @param {Cover[]} games @returns {string} */
export function galleryPage(games) {
  const shared = [
    { keys: ["Esc"], does: "Pause, settings and controls" },
    { keys: ["R"], does: "Retry" },
    { keys: ["F2"], does: "X-ray: see how it works" },
    { keys: ["F1"], does: "Lab: change how it works" },
  ];
  return `${head("Oddmoves", "gallery.css")}
<header>
<h1>Oddmoves</h1>
<p>Small games, each built round one odd way to move. Play by keyboard and mouse, gamepad or touch.</p>
<p><a class="learn" href="learn/index.html">Learn to build each move</a>, from small programs that run in the page.</p>
</header>
<main>
${games.map(card).join("\n")}
<aside>
<h2>In every game</h2>
<p>Each trick can be drawn over the running game, and switched off.</p>
<p>Your records stay in this browser. After a run, choose Challenge, and a friend can race your ghost.</p>
<p>On a phone, a stick appears under your left thumb and buttons under your right.</p>
${controlList(shared)}
</aside>
</main>
`;
}

/** In the page itself, since it must work when no other script has come. main.js takes over from it. */
const ON_SCRIPT_MISSING = `
function onScriptMissing(event) {
  if (event.target !== window && event.target.tagName !== "SCRIPT") return;
  document.getElementById("message").textContent = event.target === window
    ? "This browser could not run the game. Update it, or try another."
    : "Part of the game could not be loaded. Check the connection, and reload.";
  document.getElementById("curtain").className = "failed";
}
addEventListener("error", onScriptMissing, true);
`;

/**
 * @param {Cover[]} games Those in one binary.
 * @param {number} bytes The size of its wasm.
 * @param {string} gallery Its address, or nothing for a page that stands alone.
 * @returns {string}
 */
export function gamePage(games, bytes, gallery) {
  const title = games.map((game) => game.title).join(", ");
  const covers = games.map(({ name, title, tagline, panel, accent, picture }) => ({ name, title, tagline, panel, accent, picture }));
  return `${head(title, "game.css", games[0].icon)}
<body data-gallery="${gallery}" data-covers="${escaped(JSON.stringify(covers))}">
<canvas id="glcanvas" tabindex="0" aria-label="The game"></canvas>
<div id="curtain"><div>
<h1>${escaped(title)}</h1>
<p id="tagline"></p>
<progress value="0" max="${bytes}" aria-label="Loading"></progress>
<p id="message" role="status">Loading…</p>
<noscript><p>This game needs JavaScript.</p></noscript>
<p id="ways-on"><a id="afresh" href="index.html">Start afresh</a>${gallery && `<a href="${gallery}">All games</a>`}</p>
</div></div>
<p class="hint" id="click" aria-hidden="true">Click to look round with the mouse</p>
<p class="hint" id="turn" aria-hidden="true">Turn sideways for a larger picture</p>
<p class="hint" id="copied" role="status">Link copied. Paste it to a friend.</p>
<button id="open" title="A level, with its models; a replay; or a tuning file (Ctrl+O)" hidden>Open a file</button>
<input id="chooser" type="file" multiple hidden>
<dialog id="link"><form method="dialog">
<p>Copy this link, and send it to a friend.</p>
<textarea readonly aria-label="The link"></textarea>
<button>Done</button>
</form></dialog>
<script>${ON_SCRIPT_MISSING}</script>
<script src="gl.js"></script>
<script type="module" src="main.js"></script>
`;
}
