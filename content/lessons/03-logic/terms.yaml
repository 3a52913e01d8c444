- id: threshold-unit
  term: {es: unidad de McCulloch-Pitts, en: McCulloch-Pitts unit}
  forms:
    es: unidades de McCulloch-Pitts, unidad de umbral, unidades de umbral
    en: McCulloch-Pitts units, threshold unit, threshold units
  definition:
    es: >-
      Una neurona con señales de $0$ o $1$, que dispara si los pesos de sus entradas activas suman
      al menos el umbral.
    en: >-
      A neuron with signals of $0$ or $1$, which fires if the weights of its active inputs add
      up to at least the threshold.

- id: truth-table
  term: {es: tabla de verdad, en: truth table}
  forms: {es: tablas de verdad, en: truth tables}
  definition:
    es: >-
      La lista de todas las combinaciones de unas entradas binarias, con la salida de cada una.
    en: The list of every combination of some binary inputs, with the output for each.

- id: xor
  term: {es: XOR, en: XOR}
  forms: {es: o exclusivo, en: exclusive or}
  definition:
    es: >-
      La función que vale $1$ cuando exactamente una de sus dos entradas está activa. Ninguna
      unidad de umbral la calcula sola.
    en: >-
      The function that is $1$ when exactly one of its two inputs is active. No threshold unit
      computes it alone.

- id: hidden-layer
  term: {es: capa oculta, en: hidden layer}
  forms: {es: capas ocultas, en: hidden layers}
  definition:
    es: >-
      Un grupo de unidades situadas entre las entradas y la salida de una red, cuyas respuestas
      solo ven otras unidades.
    en: >-
      A group of units between a network’s inputs and its output, whose answers only other units
      see.
