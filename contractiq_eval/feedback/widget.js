// Feedback.mount(element, {feature, endpoint, context}): thumbs up, thumbs down, and a line on what went wrong.
// It writes text only through text nodes, and styles only through the DOM, so it works under a strict CSP.
(() => {
  "use strict";

  const MAX_COMMENT_CHARACTERS = 2000;
  const TIMEOUT_MILLISECONDS = 10000;
  const LABELS = {
    question: "Was this helpful?",
    up: "Thumbs up",
    down: "Thumbs down",
    comment: "What went wrong?",
    send: "Send",
    required: "Please say what went wrong: a comment is required.",
    sending: "Sending…",
    thanks: "Thank you for your feedback.",
    failed: "Sending failed. Please try again.",
  };
  const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "0.5em" };
  const CONTROL = { font: "inherit", minHeight: "2.25em", padding: "0 0.75em", boxSizing: "border-box" };
  const SVG = "http://www.w3.org/2000/svg";
  const THUMB = "M2 10h4v11H2zM8 10l4-8q3 0 3 3l-1 4h6q2 0 2 2l-2 8q-.5 2-2 2H8z";
  const scriptUrl = document.currentScript?.src;

  function make(tag, attributes, style, ...children) {
    const node = ["svg", "path"].includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    Object.assign(node.style, style);
    node.append(...children);
    return node;
  }

  // Drawn, since a system without an emoji font would show two identical boxes.
  function thumb(degrees) {
    const style = { width: "1.2em", verticalAlign: "middle", transform: `rotate(${degrees}deg)` };
    const shape = make("path", { d: THUMB, fill: "currentColor" }, {});
    return make("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, style, shape);
  }

  // There is no <form>, since the widget may stand inside one of the page's own.
  function build(labels) {
    const button = (attributes, face) => make("button", { type: "button", ...attributes }, CONTROL, face);
    const up = button({ "aria-label": labels.up, "aria-pressed": false }, thumb(0));
    const down = button({ "aria-label": labels.down, "aria-expanded": false }, thumb(180));
    const send = button({}, labels.send);
    const input = make(
      "input",
      { type: "text", maxlength: MAX_COMMENT_CHARACTERS, autocomplete: "off", "aria-required": true },
      { ...CONTROL, flex: "1 1 12em", minWidth: 0 },
    );
    const label = make("label", {}, { ...ROW, flex: "1 1 16em" }, labels.comment, input);
    const complaint = make("div", {}, { ...ROW, display: "none", alignItems: "end", width: "100%" }, label, send);
    const status = make("span", { role: "status" }, {});
    const root = make(
      "div",
      { class: "contractiq-feedback", role: "group", "aria-label": labels.question },
      { ...ROW, maxWidth: "40em" },
      make("span", { "aria-hidden": true }, {}, labels.question), up, down, complaint, status,
    );
    return { root, up, down, complaint, input, send, status };
  }

  // The server's bare address will do for an endpoint. With none, it is where this script came from.
  function voteUrl(endpoint) {
    const url = new URL(endpoint ?? (scriptUrl?.replace(/\/widget\.js.*$/, "") || "/"), document.baseURI);
    url.pathname = url.pathname.replace(/\/$/, "") || "/feedback";
    return url;
  }

  async function post(url, vote) {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(vote),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  }

  function mount(element, { feature, endpoint, context, labels: ownLabels } = {}) {
    const parent = typeof element === "string" ? document.querySelector(element) : element;
    if (!parent) throw new TypeError("Feedback.mount: the element is not in the page.");
    if (!feature) throw new TypeError("Feedback.mount: name the feature, as in {feature: 'assistant'}.");
    const url = voteUrl(endpoint);
    const labels = { ...LABELS, ...ownLabels };
    const { root, up, down, complaint, input, send, status } = build(labels);
    let locked = false;

    // `disabled` would throw the keyboard's focus back to the top of the page.
    function lock(value) {
      locked = input.readOnly = value;
      for (const button of [up, down, send]) button.setAttribute("aria-disabled", value);
    }

    function showComplaint(shown) {
      const hadFocus = complaint.matches(":focus-within");
      complaint.style.display = shown ? "flex" : "none";
      down.setAttribute("aria-expanded", shown);
      if (shown) input.focus();
      else if (hadFocus) down.focus();
    }

    async function cast(vote, comment) {
      if (locked) return;
      lock(true);
      status.textContent = labels.sending;
      try {
        await post(url, { feature, vote, comment, context: typeof context === "function" ? await context() : context });
      } catch (error) {
        console.error("Feedback:", error);
        status.textContent = labels.failed;
        lock(false);
        return;
      }
      const [chosen, other] = vote === "up" ? [up, down] : [down, up];
      chosen.setAttribute("aria-pressed", true);
      other.style.opacity = 0.4;
      showComplaint(false);
      status.textContent = labels.thanks;
    }

    function complain() {
      const isBlank = !/[^\p{Z}\p{C}]/u.test(input.value);
      input.setAttribute("aria-invalid", isBlank);
      if (!isBlank) return cast("down", input.value.trim());
      status.textContent = labels.required;
      input.focus();
    }

    up.addEventListener("click", () => cast("up", ""));
    down.addEventListener("click", () => locked || showComplaint(true));
    send.addEventListener("click", complain);
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Enter") complain();
      else showComplaint(false);
    });
    parent.append(root);
    return { unmount: () => root.remove() };
  }

  globalThis.Feedback = { mount };
})();
