- id: multilayer-network
  term: {es: red multicapa, en: multilayer network}
  forms: {es: redes multicapa, en: multilayer networks}
  definition:
    es: Red cuyas unidades se ordenan en capas, con al menos una oculta. Las salidas de cada capa son las entradas de la siguiente.
    en: A network whose units are arranged in layers, at least one of them hidden. Each layer’s outputs are the next one’s inputs.

- id: forward-pass
  term: {es: propagación hacia adelante, en: forward pass}
  definition:
    es: Cálculo de la salida de una red, capa por capa desde las entradas, sin cambiar los pesos.
    en: Working out a network’s output, layer by layer from the inputs, without changing the weights.

- id: fully-connected
  term: {es: totalmente conectada, en: fully connected}
  definition:
    es: Se dice de una red en la que cada unidad recibe todas las salidas de la capa anterior.
    en: Said of a network in which each unit receives every output of the layer before.

- id: universal-approximation
  term: {es: aproximación universal, en: universal approximation}
  definition:
    es: 'Propiedad de las redes con una capa oculta de sigmoides: con suficientes unidades, pueden acercarse cuanto se quiera a cualquier función continua en una región cerrada y acotada.'
    en: The property that a network with one hidden layer of sigmoids, given enough units, can come as close as you like to any continuous function on a closed, bounded region.
