- id: neuroevolution-biases-skipped
  skill: weights-as-genes
  title:
    es: Deja los sesgos fuera del cromosoma
    en: Leaves the biases out of the chromosome
  feedback:
    es: Eso saldría si cada unidad solo aportara sus pesos. ¿Qué más tiene?
    en: >-
      That would follow if each unit gave only its weights. What else does it have?
  remedy:
    es: >-
      Lo que no está en el cromosoma no evoluciona, así que los sesgos también son genes. Una
      unidad con 3 entradas ocupa 4, y la siguiente empieza en el gen 5.
    en: >-
      What is not in the chromosome cannot evolve, so biases are genes too. A unit with 3 inputs
      takes up 4, and the next begins at gene 5.

- id: neuroevolution-bias-first
  skill: weights-as-genes
  title:
    es: Pone el sesgo antes de los pesos
    en: Puts the bias before the weights
  feedback:
    es: Tomaste como sesgo el primer gen de la unidad. Revisa el orden acordado.
    en: You took the unit's first gene as its bias. Check the agreed order.
  remedy:
    es: >-
      Aquí cada unidad escribe sus pesos y **después** su sesgo. Los genes $3$ y $-1$ significan
      $v = 3x - 1$.
    en: >-
      Here each unit writes its weights and **then** its bias. The genes $3$ and $-1$ mean $v
      = 3x - 1$.

- id: neuroevolution-own-unit-counted
  skill: weights-as-genes
  title:
    es: Salta también los genes de la propia unidad
    en: Skips the unit's own genes too
  feedback:
    es: >-
      Caíste en la unidad siguiente. ¿Cuántas unidades completas hay antes de la que buscas?
    en: >-
      You landed in the next unit. How many whole units come before the one you want?
  remedy:
    es: >-
      Antes de la unidad $j$ hay $j - 1$. Con 4 genes por unidad, el segundo peso de la tercera
      es el gen $2 \cdot 4 + 2 = 10$.
    en: >-
      Unit $j$ has $j - 1$ before it. With 4 genes a unit, the third unit's second weight is
      gene $2 \cdot 4 + 2 = 10$.

- id: neuroevolution-population-forgotten
  skill: hybrid-methods
  title:
    es: Cuenta una generación como una sola red
    en: Counts a generation as a single network
  feedback:
    es: >-
      Contaste una pasada por generación. ¿Cuántas redes hay que calificar en cada una?
    en: >-
      You counted one pass for each generation. How many networks must be scored in each?
  remedy:
    es: >-
      Cada individuo recorre todos los ejemplos. Con 20 redes y 50 ejemplos, una generación
      cuesta 1000 evaluaciones.
    en: >-
      Every individual goes over all the examples. With 20 networks and 50 examples, a generation
      costs 1,000 evaluations.

- id: neuroevolution-start-free
  skill: hybrid-methods
  title:
    es: No cuenta la población inicial
    en: Does not count the first population
  feedback:
    es: 'Falta una ronda: ¿con qué aptitudes se eligen los primeros progenitores?'
    en: 'One round is missing: on what fitnesses are the first parents chosen?'
  remedy:
    es: >-
      La población inicial también se evalúa. Tres generaciones son cuatro rondas: la 0, la
      1, la 2 y la 3.
    en: >-
      The first population is evaluated too. Three generations make four rounds: 0, 1, 2 and
      3.

- id: neuroevolution-epoch-one-pass
  skill: hybrid-methods
  title:
    es: Cuenta una sola pasada por época
    en: Counts a single pass for each epoch
  feedback:
    es: Contaste la pasada en que la red aprende, pero no la que mide su error.
    en: >-
      You counted the pass in which the network learns, but not the one that measures its error.
  remedy:
    es: >-
      Aquí una época son dos pasadas. Con 50 ejemplos cuesta 100 evaluaciones, y 1000 alcanzan
      para 10 épocas.
    en: >-
      Here an epoch is two passes. With 50 examples it costs 100 evaluations, so 1,000 buy 10
      epochs.
