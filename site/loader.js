// Starts the Go module and declares the custom elements. Everything else is Go.

/**
 * What the builder packs beside this code.
 * @typedef {object} Assets
 * @property {string} wasm the module as xz, in base64
 * @property {string} css the widgets' style sheet
 * @property {Record<string, string>} formulas HTML by TeX source
 * @property {{family: string, style: string, weight: string, data: string}[]} fonts in base64
 * @property {Record<string, string[]>} elements attribute names by tag
 */

/**
 * Go's wasm_exec.js, wrapped so that it writes its globals into the given object.
 * @typedef {(scope: Record<string, any>) => void} Runtime
 * @typedef {new (xz: ReadableStream) => ReadableStream} Unpacker
 */

/**
 * Runs the module, which adds its functions to `loader`. The worker gets this
 * function as text, so it may use nothing from around it.
 * @param {Runtime} runtime
 * @param {WebAssembly.Module} module
 * @param {object} loader
 */
async function run(runtime, module, loader) {
  /** @type {Record<string, any>} */
  const scope = { window: globalThis, loader, Object, Array, Uint8Array, Date, crypto, performance, TextEncoder, TextDecoder };
  runtime(scope);
  const go = new scope.Go();
  // The promise settles only if Go ends, which is a crash; in a worker the page must hear of it.
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(() => reportError(new Error("gpscope has stopped")));
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * @param {Runtime} runtime
 * @param {Unpacker} Unpacker
 * @param {Assets} assets
 * @param {Record<string, any>} loader
 */
async function start(runtime, Unpacker, assets, loader) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is missing or switched off in this browser");
  // An empty module finds out whether any may run.
  await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).catch(() => {
    throw new Error("the page does not let WebAssembly run; its content security policy must allow script-src 'wasm-unsafe-eval'");
  });
  const module = await WebAssembly.compile(await new Response(new Unpacker(new Blob([decode(assets.wasm)]).stream())).arrayBuffer());
  const source = `onmessage = ({data}) => (${run})(${runtime}, data.module, {job: data.job}).catch(reportError)`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  loader.spawn = (/** @type {object} */ job) => {
    const worker = new Worker(address);
    worker.postMessage({ module, job });
    return worker;
  };
  for (const { family, style, weight, data } of assets.fonts) document.fonts.add(new FontFace(family, decode(data), { style, weight }));
  await run(runtime, module, loader);
}

/** @param {(name: string, ...args: unknown[]) => any} call */
function liveElement(call) {
  return class extends HTMLElement {
    connectedCallback() {
      call("connected", this);
      // A state that was assigned before the element was declared hides the setter.
      if (Object.hasOwn(this, "state")) {
        const state = this.state;
        Reflect.deleteProperty(this, "state");
        this.state = state;
      }
    }
    disconnectedCallback() { call("disconnected", this); }
    /** @type {(name: string, before: string | null, text: string | null) => void} */
    attributeChangedCallback(name, _before, text) { call("attributeChanged", this, name, text); }
    get state() { return call("getState", this); }
    set state(values) { call("setState", this, values); }
    get result() { return call("result", this); }
    toSVG() { return call("toSVG", this); }
    async link() { return call("link", this); }
    /** @type {(source: Blob | string, columns?: {x: string | number, y: string | number}) => Promise<void>} */
    async load(source, columns) { return call("load", this, source, columns); }
    async fit() { return call("fitElement", this); }
  };
}

/** @param {string} message */
function alertOf(message) {
  const line = document.createElement("p");
  line.setAttribute("role", "alert");
  line.textContent = message;
  return line;
}

/** @param {string} message */
function brokenElement(message) {
  return class extends HTMLElement {
    connectedCallback() {
      if (!this.shadowRoot) this.attachShadow({ mode: "open" }).append(alertOf(message), document.createElement("slot"));
    }
  };
}

/**
 * @param {Runtime} runtime
 * @param {Unpacker} Unpacker
 * @param {Assets} assets
 */
export function boot(runtime, Unpacker, assets) {
  // An element with the id "gpscope" is a global of that name too.
  if (Object.hasOwn(globalThis, "gpscope")) return;
  const source = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";
  /** @type {Record<string, any>} */
  const loader = { css: assets.css, formulas: assets.formulas, source };

  /** @type {(name: string, ...args: unknown[]) => any} */
  const call = (name, ...args) => {
    if (!loader.begin) throw new Error("gpscope is not running yet: await gpscope.ready first");
    const result = loader[name](...args);
    if (result instanceof Error) throw result;
    return result;
  };
  /** @param {CustomElementConstructor} base */
  const declare = (base) => {
    for (const [tag, attributes] of Object.entries(assets.elements)) {
      customElements.define(tag, class extends base { static observedAttributes = attributes; });
    }
  };

  const ready = start(runtime, Unpacker, assets, loader).then(
    async () => {
      declare(liveElement(call));
      await call("begin");
    },
    (/** @type {Error} */ cause) => {
      const message = `This figure cannot come alive: ${cause.message}.`;
      declare(brokenElement(message));
      if (document.documentElement.dataset.gpscope === "embed") document.body.append(alertOf(message));
      throw cause;
    },
  );
  ready.catch(() => {}); // The elements have said what is wrong.

  /** @type {(name: string) => (argument: object) => any} */
  const exported = (name) => (argument) => call(name, argument);
  Object.assign(globalThis, {
    gpscope: { ready, normal: exported("normal"), regress: exported("regress"), classify: exported("classify"), fit: exported("fit") },
  });
}
