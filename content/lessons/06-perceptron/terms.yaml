- id: perceptron
  term: {es: perceptrón, en: perceptron}
  forms: {es: perceptrones, en: perceptrons}
  definition:
    es: >-
      Una neurona que aprende a clasificar corrigiendo sus pesos cada vez que se equivoca.
    en: >-
      A neuron that learns to classify by correcting its weights each time it is wrong.

- id: epoch
  term: {es: época, en: epoch}
  forms: {es: épocas, en: epochs}
  definition:
    es: En un entrenamiento, una pasada por todos los ejemplos.
    en: In training, one pass through all the examples.

- id: band-of-indecision
  term: {es: banda de indecisión, en: band of indecision}
  definition:
    es: >-
      El tramo de entradas netas, de $-\theta$ a $\theta$, en el que un perceptrón responde $0$.
      Esa respuesta cuenta como error.
    en: >-
      The stretch of net inputs, from $-\theta$ to $\theta$, in which a perceptron answers $0$.
      That answer counts as a mistake.

- id: generalisation
  term: {es: generalización, en: generalisation}
  forms: {es: 'generalizar, generaliza', en: 'generalise, generalises'}
  definition:
    es: La capacidad de acertar con casos que no se vieron al entrenar.
    en: The ability to be right about cases that were not seen in training.
