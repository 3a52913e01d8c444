// The keys beside an answer's boxes, and a small calculator. Phones' number pads have neither a
// minus sign nor a fraction bar.

const FUNCTIONS = { exp: Math.exp, ln: Math.log, log2: Math.log2, tanh: Math.tanh, sqrt: Math.sqrt };
const SPELLINGS = { ",": ".", "−": "-", "×": "*", "·": "*", "÷": "/", "√": "sqrt" };

/** The value of an arithmetic expression, or NaN. */
export function evaluate(text) {
  const plain = text.toLowerCase().replace(/[,−×·÷√]/g, (sign) => SPELLINGS[sign]);
  const tokens = plain.match(/log2|[a-z]+|[\d.]+(?:e[-+]?\d+)?|\S/g) ?? [];
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();

  function sum() {
    let value = product();
    for (let sign; (sign = take("+", "-")); ) value += sign === "+" ? product() : -product();
    return value;
  }
  function product() {
    let value = power();
    for (let sign; (sign = take("*", "/")); ) value = sign === "*" ? value * power() : value / power();
    return value;
  }
  function power() {
    if (take("-")) return -power();
    take("+");
    const base = atom();
    return take("^") ? base ** power() : base;
  }
  function atom() {
    const token = tokens.shift();
    if (Object.hasOwn(FUNCTIONS, token)) return FUNCTIONS[token](atom());
    if (token !== "(") return token === "e" ? Math.E : Number(token);
    const value = sum();
    return take(")") || !tokens.length ? value : NaN;
  }

  const value = sum();
  return tokens.length ? NaN : value;
}

let lastBox = null;

function write(box, text) {
  box.value = text;
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function answerBox(key) {
  const form = key.closest("form");
  return form.contains(lastBox) ? lastBox : form.querySelector(".boxes input");
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".boxes input")) lastBox = target;
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".calculator input")) return;
  const value = evaluate(target.value);
  // Trailing zeros stay, so that an exact result is never taken for one with too few decimals.
  const digits = Number.isInteger(value) ? String(value) : value.toFixed(6);
  const shown = document.documentElement.lang === "es" ? digits.replace(".", ",") : digits;
  target.closest(".calculator").querySelector("output").value = Number.isFinite(value) ? shown : "";
});

document.addEventListener("click", ({ target }) => {
  const { key, insert } = target.dataset ?? {};
  if (insert) {
    const line = target.closest(".calculator").querySelector("input");
    write(line, line.value + insert);
  } else if (key) {
    const box = answerBox(target);
    if (key === "sign") write(box, /^[-−]/.test(box.value) ? box.value.slice(1) : `−${box.value}`);
    else if (key === "result") write(box, target.closest(".calculator").querySelector("output").value || box.value);
    else write(box, box.value + key);
  }
});

// Enter in the calculator takes its result, and must not send the answer.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(".calculator input")) return;
  event.preventDefault();
  event.target.closest(".calculator").querySelector("[data-key=result]").click();
});
