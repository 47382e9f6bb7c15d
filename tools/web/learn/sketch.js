// Runs a tutorial's program in its place on the page. crates/sketch/src/page.rs is the other end.

/** The picture's height, as a share of its width. */
const HEIGHT = 2 / 3;

/** @param {string} tag @param {object} [properties] @param {...(Node | string)} children */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The controls under a picture. A program lists them every frame, and each is made the first time. */
class Panel {
  root = element("div", { className: "panel" });
  /** @type {Map<string, {input: HTMLElement, output: HTMLElement, isTouched: boolean, isHeld: boolean}>} */
  #controls = new Map();

  /** @param {string} name @param {"range" | "checkbox" | "button" | "reading"} kind @param {object} [limits] */
  #control(name, kind, limits) {
    if (this.#controls.has(name)) return this.#controls.get(name);
    const input = kind === "button" ? element("button", {}, name) : element("input", { type: kind, ...limits });
    const control = { input, output: element("span", { className: "value" }), isTouched: false, isHeld: false };
    const parts = { range: [name, control.output, input], checkbox: [input, name], reading: [name, control.output] };
    this.root.append(kind === "button" ? input : element(kind === "reading" ? "p" : "label", { className: kind }, ...parts[kind]));
    input.addEventListener(kind === "button" ? "click" : "input", () => (control.isTouched = true));
    input.onpointerdown = () => (control.isHeld = true);
    input.onkeydown = ({ key }) => void (control.isHeld = key === " " || key === "Enter");
    input.onpointerup = input.onpointerleave = input.onkeyup = input.onblur = () => void (control.isHeld = false);
    this.#controls.set(name, control);
    return control;
  }

  /** Whether the reader has used a control since it was last asked. @param {{isTouched: boolean}} control */
  #take(control) {
    const { isTouched } = control;
    control.isTouched = false;
    return isTouched;
  }

  /** @param {string} name @param {number} value @param {number[]} limits @returns {number} */
  slider(name, value, limits) {
    // Single precision would make a step of 0.1 miss the round numbers.
    const [min, max, step] = limits.map((limit) => limit.toPrecision(6));
    const control = this.#control(name, "range", { min, max, step });
    const now = this.#take(control) ? control.input.valueAsNumber : value;
    control.input.value = control.output.textContent = String(Number(now.toPrecision(6)));
    return now;
  }

  /** @param {string} name @param {boolean} isOn */
  tickBox(name, isOn) {
    const control = this.#control(name, "checkbox");
    return this.#take(control) ? control.input.checked : (control.input.checked = isOn);
  }

  /** @param {string} name */
  button(name) {
    return this.#take(this.#control(name, "button"));
  }

  /** @param {string} name */
  held(name) {
    return this.button(name) || this.#controls.get(name).isHeld;
  }

  /** @param {string} name @param {string} value */
  reading(name, value) {
    this.#control(name, "reading").output.textContent = value;
  }
}

/** Follows a mouse or finger over a picture. Space presses too. @param {HTMLCanvasElement} canvas */
function follow(canvas) {
  const pointer = { x: 0.5, y: HEIGHT / 2, isDown: false, isPressed: false };
  canvas.onpointermove = ({ offsetX, offsetY }) => {
    Object.assign(pointer, { x: offsetX / canvas.clientWidth, y: offsetY / canvas.clientWidth });
  };
  canvas.onpointerdown = (event) => {
    canvas.onpointermove(event);
    canvas.setPointerCapture(event.pointerId);
    pointer.isDown = pointer.isPressed = true;
  };
  canvas.onkeydown = (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) pointer.isDown = pointer.isPressed = true;
  };
  canvas.onpointerup = canvas.onpointercancel = canvas.onkeyup = () => void (pointer.isDown = false);
  return pointer;
}

/** @param {HTMLElement} figure */
async function start(figure) {
  const [canvas, caption, panel] = [element("canvas", { tabIndex: 0 }), element("figcaption"), new Panel()];
  const [pen, pointer] = [canvas.getContext("2d"), follow(canvas)];
  const text = (/** @type {number} */ at, /** @type {number} */ length) =>
    new TextDecoder().decode(new Uint8Array(program.memory.buffer, at, length));
  /** Places come in shares of the picture's width. */
  const pixels = (/** @type {number[]} */ ...shares) => shares.map((share) => share * canvas.width);
  const paint = (/** @type {boolean} */ isFilled, /** @type {() => void} */ trace) => {
    pen.beginPath();
    trace();
    isFilled ? pen.fill() : pen.stroke();
  };
  const sketch = {
    about: (at, length) => (caption.textContent = canvas.ariaLabel = text(at, length)),
    colour: (rgba) => (pen.fillStyle = pen.strokeStyle = `#${(rgba >>> 0).toString(16).padStart(8, "0")}`),
    line: (x, y, toX, toY) => paint(false, () => (pen.moveTo(...pixels(x, y)), pen.lineTo(...pixels(toX, toY)))),
    circle: (x, y, radius, isFilled) => paint(isFilled, () => pen.arc(...pixels(x, y, radius), 0, 2 * Math.PI)),
    polygon: (at, count) => paint(true, () => {
      const corners = new Float32Array(program.memory.buffer, at, 2 * count);
      for (let index = 0; index < corners.length; index += 2) pen.lineTo(...pixels(corners[index], corners[index + 1]));
    }),
    label: (at, length, x, y) => pen.fillText(text(at, length), ...pixels(x, y)),
    slider: (at, length, value, ...limits) => panel.slider(text(at, length), value, limits),
    tick_box: (at, length, isOn) => panel.tickBox(text(at, length), Boolean(isOn)),
    button: (at, length) => panel.button(text(at, length)),
    held: (at, length) => panel.held(text(at, length)),
    reading: (at, length, value, count) => panel.reading(text(at, length), text(value, count)),
  };
  const wasm = await (await fetch(figure.dataset.wasm)).arrayBuffer();
  const program = (await WebAssembly.instantiate(wasm, { sketch })).instance.exports;
  program.main();
  figure.replaceChildren(canvas, caption, panel.root);
  canvas.focus({ preventScroll: true });

  let before = performance.now();
  requestAnimationFrame(function frame(now) {
    const { top, bottom } = figure.getBoundingClientRect();
    // One that has been scrolled past waits, and costs nothing.
    if (bottom > 0 && top < innerHeight) {
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = canvas.width * HEIGHT;
      const letters = Math.max(11, canvas.clientWidth / 50) * devicePixelRatio;
      const lineWidth = Math.max(1.25, canvas.clientWidth / 450) * devicePixelRatio;
      Object.assign(pen, { lineWidth, font: `${letters}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
      program.sketch_frame((now - before) / 1000, pointer.x, pointer.y, pointer.isDown, pointer.isPressed);
      pointer.isPressed = false;
    }
    before = now;
    requestAnimationFrame(frame);
  });
}

for (const button of document.querySelectorAll(".sketch .start")) {
  button.onclick = async () => {
    button.disabled = true;
    await start(button.parentElement).catch(() => (button.textContent = "It could not be loaded. Try again"));
    button.disabled = false;
  };
}
