- id: hopfield-network
  term: {es: red de Hopfield, en: Hopfield network}
  forms: {es: redes de Hopfield, en: Hopfield networks}
  definition:
    es: >-
      Red de unidades de dos estados, conectadas todas entre sí con pesos simétricos, que
      evoluciona hasta un mínimo de su energía.
    en: >-
      A network of two-state units, all joined by symmetric weights, which runs to a minimum
      of its energy.

- id: associative-memory
  term: {es: memoria asociativa, en: associative memory}
  definition:
    es: >-
      Memoria que recupera un contenido a partir de una parte de él o de una versión dañada,
      y no de una dirección.
    en: >-
      A memory that retrieves an item from part of it, or from a damaged version, and not
      from an address.

- id: asynchronous-updating
  term: {es: actualización asíncrona, en: asynchronous updating}
  definition:
    es: >-
      Actualizar una unidad a la vez, de modo que cada una vea los cambios de las anteriores.
    en: Updating one unit at a time, so that each sees the changes before it.

- id: attractor
  term: {es: atractor, en: attractor}
  forms: {es: atractores, en: attractors}
  definition:
    es: Estado estable al que la red llega desde los estados cercanos.
    en: A stable state that the network reaches from the states near it.

- id: spurious-state
  term: {es: estado espurio, en: spurious state}
  forms: {es: estados espurios, en: spurious states}
  definition:
    es: >-
      Estado estable que no es un patrón guardado, como el negativo de uno o una mezcla de
      varios.
    en: >-
      A stable state that is not a stored pattern, such as the negative of one or a mixture
      of several.
