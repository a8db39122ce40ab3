// Reads lesson.md, whose format docs/teaching.md describes.
import MarkdownIt from "markdown-it";
import { typeset } from "./math.js";

/**
 * @typedef {{tag: string, id: string, fields: Record<string, string>}} Figure
 * @typedef {{text: string, check: string}} Claim
 * @typedef {{figure: string, set: Record<string, string>, fit: boolean, claims: Claim[]}} Prompt
 */

const markdown = new MarkdownIt({ html: true, typographer: true });
export const escape = markdown.utils.escapeHtml;

/** @param {string} text */
const attributesOf = (text) => Object.fromEntries([...text.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value.replace(/\s+/g, " ")]));

/** @param {Record<string, string>} attributes */
const attributeText = (attributes) => Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(value)}"`).join("");

/**
 * Renders Markdown with mathematics, and collects the numbers that it claims.
 * @param {string} source
 * @param {Claim[]} claims
 */
function prose(source, claims) {
  /** @type {string[]} */
  const held = [];
  const hold = (/** @type {string} */ html) => `\uE000${held.push(html) - 1}\uE001`;
  const text = source
    .replace(/\[([−\d.,]+%?)\]\{\{(.+?)\}\}/g, (_, text, check) => (claims.push({ text, check }), text))
    .replace(/\$\$(.+?)\$\$/gs, (_, tex) => `<div class="display" tabindex="0">${hold(typeset(tex, true))}</div>`)
    .replace(/\$([^$]+)\$/g, (_, tex) => hold(typeset(tex)));
  return markdown.render(text).replace(/\uE000(\d+)\uE001/g, (_, i) => held[i]);
}

/**
 * @param {string} source
 * @returns {{title: string, figures: Figure[], prompts: Prompt[], claims: Claim[], html: (frames: string[]) => string}}
 */
export function readLesson(source) {
  /** @type {Figure[]} */
  const figures = [];
  /** @type {Prompt[]} */
  const prompts = [];
  /** @type {Claim[]} */
  const claims = [];
  const frameMark = "\uE002";

  /** @type {(kind: string, head: string, body: string, nextKind: string | undefined) => string} */
  function block(kind, head, body, nextKind) {
    if (kind === "figure") {
      const [element, tag] = body.match(/<(gp-[\w-]+)(?:[^>"]|"[^"]*")*>/) ?? [];
      const { id, ...fields } = attributesOf(element ?? "");
      if (!element || !id) throw new Error(`a figure needs an element with an id: ${body.slice(0, 80)}`);
      figures.push({ tag, id, fields });
      const caption = prose(body.replace(element, ""), claims).replace(/<\/?p>/g, "");
      return `<figure><${tag}${attributeText({ id, ...fields })}>${frameMark}</${tag}><figcaption>${caption}</figcaption></figure>\n`;
    }
    /** @type {Prompt} */
    const prompt = { figure: head.trim().split(" ")[0], set: attributesOf(head), fit: /\sfit\s*$/.test(head), claims: [] };
    prompts.push(prompt);
    const [question, ...answer] = body.trim().split("\n\n");
    const data = { id: `prompt-${prompts.length}`, "data-figure": prompt.figure, "data-set": JSON.stringify(prompt.set), ...(prompt.fit && { "data-fit": "true" }) };
    /** @type {(action: string, label: string, ahead?: number) => string} */
    const button = (action, label, ahead = 0) => `<button type="button" data-action="${action}" data-prompt="prompt-${prompts.length + ahead}">${label}</button>`;
    const folded = answer.length ? `<details><summary>Answer</summary>${prose(answer.join("\n\n"), prompt.claims)}</details>` : "";
    const text = prose(question, prompt.claims) + folded;
    // The template is the prompt as it stands over its figure, once that is set up.
    const onward = kind === "step" && nextKind === "step" ? button("try", "Next step", 1) : "";
    const beside = `<div class="prompt" tabindex="-1">${button("back", "Back to the text")}${onward}${text}</div>`;
    return `<div class="prompt"${attributeText(data)}>${button("try", kind === "try" ? "Set it up" : "Show")}${text}<template>${beside}</template></div>\n`;
  }

  const pieces = source.replace(/\r\n?/g, "\n").split(/^::: (figure|try|step)(.*)\n([^]*?)^:::$/m);
  let html = "";
  for (let i = 0; i < pieces.length; i += 4) {
    html += prose(pieces[i], claims);
    if (i + 1 < pieces.length) html += block(pieces[i + 1], pieces[i + 2], pieces[i + 3], pieces[i + 4].trim() ? undefined : pieces[i + 5]);
  }
  for (const { figure } of prompts) {
    if (!figures.some(({ id }) => id === figure)) throw new Error(`a prompt names the figure "${figure}", which the lesson does not have`);
  }

  /** @type {string[]} */
  const chapters = [];
  html = html.replace(/<h2>(?:(\d+)\. )?(.*?)<\/h2>/g, (_, number, name) => {
    const id = `chapter-${chapters.length + 1}`;
    const heading = `<span class="number">${number ?? ""}</span> ${name}`;
    chapters.push(`<li><a href="#${id}">${heading}</a></li>`);
    return `<h2 id="${id}">${number ? heading : name}</h2>`;
  });
  html = html.replace("<!-- chapters -->", () => `<ol>${chapters.join("")}</ol>`);

  return {
    title: html.match(/<h1>(.*?)<\/h1>/)?.[1] ?? "gpscope",
    figures, prompts, claims,
    html: (frames) => html.split(frameMark).map((text, i) => text + (frames[i] ?? "")).join(""),
  };
}
