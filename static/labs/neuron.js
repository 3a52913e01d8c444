import { number, subscript, term } from "../drawing/numbers.js";
import { t } from "../i18n.js";
import activation from "../pictures/activation.js";
import neuron from "../pictures/neuron.js";
import { equation, products } from "./shell/formula.js";

function rule({ activation: name, bipolar }, net) {
  const power = `e^{${number(-net, 4)}}`;
  const value = number(net, 4);
  return {
    step: `${t("step")}(${value})`,
    ramp: `${t("ramp")}(${value})`,
    sigmoid: bipolar ? `2 / (1 + ${power}) − 1` : `1 / (1 + ${power})`,
    tanh: `tanh(${value})`,
    identity: "v",
  }[name];
}

export default function neuronLab(bench) {
  const resize = (change) => {
    const { inputs, weights } = bench.spec;
    bench.change({ inputs: change(inputs, 1), weights: change(weights, 0) });
  };
  bench.resizer("inputs", {
    grow: () => resize((list, fresh) => [...list, fresh]),
    shrink: () => resize((list) => list.slice(0, -1)),
  });

  function show(run, spec) {
    const { net, output, derivative } = run.summary;
    const outcome = t("The net input v is %(net)s, and the output is %(output)s.", {
      net: number(net, 4),
      output: number(output, 4),
    });
    bench.say(outcome);
    bench.draw("neuron", neuron, { run }, `${t("The neuron, with its weights.")} ${outcome}`);
    const plot = t("The activation function. At this net input its slope is %(slope)s.", {
      slope: number(derivative, 4),
    });
    bench.draw("activation", activation, { run, point: true }, plot);
    const symbols = spec.inputs.map((_, i) => `w${subscript(i + 1)}·x${subscript(i + 1)}`);
    bench
      .part("formula")
      .replaceChildren(
        equation(
          "v",
          `${symbols.join(" + ")} + b`,
          `${products(spec.weights, spec.inputs)} + ${term(spec.bias, 4)}`,
          [...run.scene.products, spec.bias].map((value) => term(value, 4)).join(" + "),
          number(net, 4),
        ),
        equation("y", "φ(v)", rule(spec, net), number(output, 4)),
      );
  }

  return { show };
}
