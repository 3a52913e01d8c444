- id: neuroevolution
  term: {es: neuroevolución, en: neuroevolution}
  definition:
    es: >-
      Entrenamiento de redes neuronales con un algoritmo evolutivo. Aquí, cada cromosoma contiene
      los pesos y sesgos de una red.
    en: >-
      Training neural networks with an evolutionary algorithm. Here, each chromosome holds one
      network's weights and biases.

- id: hybrid
  term: {es: híbrido, en: hybrid}
  definition:
    es: >-
      Método en el que un algoritmo genético busca una buena red y la retropropagación la afina.
    en: >-
      A method in which a genetic algorithm finds a good network and backpropagation refines
      it.

- id: object-network
  term: {es: red de objetos, en: object network}
  definition:
    es: >-
      Modelo afín a una red de Petri en el que objetos activos consumen y crean objetos, incluso
      otros activos.
    en: >-
      A model akin to a Petri net, in which active objects consume and make objects, including
      other active ones.

- id: network-evaluation
  term: {es: evaluación de la red, en: network evaluation}
  forms: {es: evaluaciones de la red, en: network evaluations}
  definition:
    es: >-
      Aplicar una red a un ejemplo. Contarlas mide el trabajo de un método sin depender de la
      máquina.
    en: >-
      One network applied to one example. Counting them measures a method's work, whatever the
      machine.
