- id: soma
  term: {es: soma, en: soma}
  definition:
    es: >-
      El cuerpo de la célula nerviosa, que acumula las señales recibidas. En el modelo le corresponden
      la suma y el umbral.
    en: >-
      The body of a nerve cell, which gathers the signals that arrive. In the model it becomes
      the sum and the threshold.

- id: dendrite
  term: {es: dendrita, en: dendrite}
  forms: {es: dendritas, en: dendrites}
  definition:
    es: Una rama fina por la que la célula nerviosa recibe señales.
    en: A fine branch by which a nerve cell receives signals.

- id: axon
  term: {es: axón, en: axon}
  forms: {es: axones, en: axons}
  definition:
    es: >-
      La fibra que lleva el impulso de una célula nerviosa a otras. En el modelo es la salida.
    en: >-
      The fibre that carries a nerve cell’s pulse to others. In the model it is the output.

- id: synapse
  term: {es: sinapsis, en: synapse}
  forms: {es: sinapsis, en: synapses}
  definition:
    es: >-
      El contacto por el que una célula nerviosa excita o inhibe a otra. En el modelo, su fuerza
      es un peso.
    en: >-
      The contact by which one nerve cell excites or inhibits another. In the model its strength
      is a weight.

- id: bias
  term: {es: sesgo, en: bias}
  forms: {es: sesgos, en: biases}
  definition:
    es: >-
      En una neurona, el número $b$ que se agrega a la suma ponderada. Es el umbral con el signo
      cambiado.
    en: >-
      In a neuron, the number $b$ that is added to the weighted sum. It is the threshold with
      its sign changed.

- id: threshold
  term: {es: umbral, en: threshold}
  forms: {es: umbrales, en: thresholds}
  definition:
    es: >-
      El valor con el que se compara una cantidad para decidir. Una neurona con escalón dispara
      cuando su suma ponderada lo alcanza.
    en: >-
      The value against which a quantity is compared to reach a decision. A step neuron fires
      when its weighted sum reaches it.

- id: net-input
  term: {es: entrada neta, en: net input}
  forms: {es: entradas netas, en: net inputs}
  definition:
    es: La suma $v$ de cada entrada por su peso, más el sesgo si lo hay.
    en: The sum $v$ of each input times its weight, plus the bias if there is one.

- id: activation-function
  term: {es: función de activación, en: activation function}
  forms: {es: funciones de activación, en: activation functions}
  definition:
    es: >-
      La función $\varphi$ que convierte la entrada neta en la salida, como el escalón o la sigmoide.
    en: >-
      The function $\varphi$ that turns the net input into the output, such as the step or the
      sigmoid.
