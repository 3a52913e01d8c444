- id: hebb-supervised-means-watched
  skill: learning-paradigms
  title:
    es: Cree que supervisar es intervenir
    en: Thinks supervision means a person stepping in
  feedback:
    es: No importa si hay una persona presente. ¿Trae cada ejemplo su respuesta correcta?
    en: >-
      Whether a person is present does not matter. Does each example come with its right answer?
  remedy:
    es: >-
      La supervisión está en los datos. Un programa que aprende de noche a predecir ventas ya
      registradas es supervisado. Uno que agrupa clientes sin etiquetas no lo es, aunque lo mires
      todo el tiempo.
    en: >-
      The supervision is in the data. A program that learns overnight to predict sales already
      on record is supervised. One that groups unlabelled customers is not, however closely you
      watch it.

- id: hebb-score-as-answer
  skill: learning-paradigms
  title:
    es: Confunde una puntuación con la salida deseada
    en: Takes a score for the desired output
  feedback:
    es: Saber qué tan bien salió algo no es lo mismo que saber qué había que hacer.
    en: >-
      Knowing how well something went is not the same as knowing what should have been done.
  remedy:
    es: >-
      «Debiste girar 30 grados» es una salida deseada: aprendizaje supervisado. «Ganaste 3 puntos»
      deja sin decir cuál era la mejor acción, y hay que probar otras: aprendizaje por refuerzo.
    en: >-
      “You should have turned 30 degrees” is a desired output: supervised learning. “You scored
      3” leaves the best action unsaid, so others must be tried: reinforcement learning.

- id: hebb-rate-dropped
  skill: hebb-update
  title: {es: Omite la tasa de aprendizaje, en: Leaves out the learning rate}
  feedback:
    es: >-
      Los cambios van en el sentido correcto, pero no tienen el tamaño correcto. ¿Qué factor lo
      regula?
    en: The changes go the right way, but are the wrong size. Which factor sets that?
  remedy:
    es: >-
      Todo cambio de peso lleva el factor $\eta$. Si los demás factores dan $3$ y $\eta = 0.1$,
      el peso cambia en $0.3$. Escribe $\eta$ primero, para no olvidarla.
    en: >-
      Every weight change carries the factor $\eta$. If the other factors come to $3$ and $\eta
      = 0.1$, the weight changes by $0.3$. Write $\eta$ first, so as not to forget it.

- id: hebb-output-dropped
  skill: hebb-update
  title:
    es: Omite la salida en la regla de Hebb
    en: Leaves the output out of Hebb’s rule
  feedback:
    es: Cambiaste los pesos mirando solo las entradas. ¿Qué hacía la salida en ese momento?
    en: >-
      You changed the weights by looking at the inputs alone. What was the output doing at the
      time?
  remedy:
    es: >-
      La regla mira los dos extremos de la conexión. Con $\eta = 0.5$ y $x = 1$, el cambio es
      $0.5$ si $y = 1$, nulo si $y = 0$ y $-0.5$ si $y = -1$.
    en: >-
      The rule looks at both ends of the connection. With $\eta = 0.5$ and $x = 1$, the change
      is $0.5$ if $y = 1$, nothing if $y = 0$, and $-0.5$ if $y = -1$.

- id: hebb-input-dropped
  skill: hebb-update
  title:
    es: Cambia todos los pesos por igual
    en: Changes every weight alike
  feedback:
    es: Les diste el mismo cambio a todos los pesos. ¿Recibían todos la misma entrada?
    en: You gave every weight the same change. Did they all have the same input?
  remedy:
    es: >-
      Cada peso cambia en proporción a **su propia** entrada. Si el factor común es $0.2$ y $x
      = (2;\ 0;\ {-1})$, los cambios son $(0.4;\ 0;\ {-0.2})$.
    en: >-
      Each weight changes in proportion to **its own** input. If the common factor is $0.2$ and
      $x = (2,\ 0,\ {-1})$, the changes are $(0.4,\ 0,\ {-0.2})$.

- id: hebb-change-as-weight
  skill: hebb-update
  title:
    es: Toma el cambio como peso nuevo
    en: Takes the change for the new weight
  feedback:
    es: Usaste el cambio en lugar del peso. ¿Dónde quedó lo que la unidad ya sabía?
    en: >-
      You have used the change in place of the weight. What became of what the unit already knew?
  remedy:
    es: >-
      $\Delta w$ se suma al peso anterior. Si $w = 0.7$ y $\Delta w = -0.2$, el peso nuevo es
      $0.5$. Un cambio nulo lo deja como estaba, no en cero.
    en: >-
      $\Delta w$ is added to the old weight. If $w = 0.7$ and $\Delta w = -0.2$, the new weight
      is $0.5$. A change of nothing leaves it as it was, not at zero.

- id: hebb-subtracted
  skill: hebb-update
  title: {es: Resta el cambio, en: Subtracts the change}
  feedback:
    es: >-
      Tus pesos se movieron al revés. Cuando entrada y salida coinciden, ¿la conexión se refuerza
      o se debilita?
    en: >-
      Your weights have moved backwards. When input and output agree, does the connection get
      stronger or weaker?
  remedy:
    es: >-
      El cambio siempre se **suma**, con el signo que traiga. Con $x = -1$, $y = -1$ y $\eta =
      0.5$, vale $+0.5$: dos negativos también son un acuerdo.
    en: >-
      The change is always **added**, with whatever sign it has. With $x = -1$, $y = -1$ and $\eta
      = 0.5$, it is $+0.5$: two negatives are an agreement too.

- id: hebb-stale-weights
  skill: hebb-update
  title:
    es: Sigue usando los pesos anteriores
    en: Goes on using the old weights
  feedback:
    es: Ese resultado sale con los pesos de antes del cambio.
    en: That result comes from the weights as they were before the change.
  remedy:
    es: >-
      Tras actualizar, tacha los pesos viejos. Si $w$ pasó de $0.5$ a $0.8$ y la entrada es $2$,
      el producto ya es $1.6$, no $1$.
    en: >-
      After an update, cross out the old weights. If $w$ has gone from $0.5$ to $0.8$ and the
      input is $2$, the product is now $1.6$, not $1$.

- id: hebb-checks-error
  skill: hebb-update
  title:
    es: Cree que la regla de Hebb corrige errores
    en: Thinks Hebb’s rule corrects errors
  feedback:
    es: Busca en la fórmula algún término que compare la respuesta con la deseada.
    en: Look in the formula for any term that compares the answer with the desired one.
  remedy:
    es: >-
      En $\eta\, x\, y$ no hay ninguna comparación. Un ejemplo con $x = y = 1$ suma $\eta$ al
      peso la primera vez y la centésima, aunque ya esté aprendido.
    en: >-
      There is no comparison in $\eta\, x\, y$. An example with $x = y = 1$ adds $\eta$ to the
      weight the first time and the hundredth, though it was learned long ago.

- id: hebb-extinction
  skill: hebb-association
  title: {es: Espera que la regla olvide, en: Expects the rule to forget}
  feedback:
    es: Un perro real olvidaría. ¿Puede esta regla dar un cambio negativo con ceros y unos?
    en: A real dog would forget. Can this rule give a negative change with zeros and ones?
  remedy:
    es: >-
      Con señales $0$ y $1$, el producto $\eta\, x\, y$ solo vale $0$ o $\eta$. Ningún peso baja
      jamás. Para olvidar habría que agregar otro término a la regla.
    en: >-
      With signals of $0$ and $1$, the product $\eta\, x\, y$ is only ever $0$ or $\eta$. No weight
      ever falls. Forgetting would take another term in the rule.

- id: hebb-needs-food
  skill: hebb-association
  title:
    es: Cree que sin comida no hay refuerzo
    en: Thinks there is no strengthening without food
  feedback:
    es: La regla no pregunta por qué disparó la unidad. ¿Dispara ya con la campana sola?
    en: The rule does not ask why the unit fired. Does the bell alone fire it by now?
  remedy:
    es: >-
      La comida solo servía para conseguir $y = 1$. Si la campana pesa $1.2$ y el umbral es $1$,
      lo consigue ella misma, y su peso sube $\eta$ con cada toque.
    en: >-
      The food was only a way of getting $y = 1$. If the bell weighs $1.2$ and the threshold is
      $1$, it gets that by itself, and its weight rises by $\eta$ at every ring.
