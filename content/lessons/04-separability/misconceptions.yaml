- id: separability-sign-kept
  skill: decision-boundary
  title: {es: No cambia el signo al despejar, en: Keeps the sign when solving}
  feedback:
    es: >-
      El tamaño está bien, pero revisa el signo: ¿qué le pasa a un término al cruzar el igual?
    en: >-
      The size is right, but check the sign: what happens to a term when it crosses the equals
      sign?
  remedy:
    es: >-
      Escribe primero la ecuación con su cero. De $2 x_1 + 6 = 0$ sale $2 x_1 = -6$, y $x_1 =
      -3$. Comprueba siempre sustituyendo: en la frontera, $v$ debe dar $0$.
    en: >-
      Write the equation with its zero first. From $2 x_1 + 6 = 0$ comes $2 x_1 = -6$, and $x_1
      = -3$. Always check by putting it back: on the boundary, $v$ must come to $0$.

- id: separability-axes-swapped
  skill: decision-boundary
  title: {es: Intercambia los ejes, en: Swaps the axes}
  feedback:
    es: >-
      Parece que intercambiaste los papeles de $x_1$ y $x_2$. ¿Cuál va en el eje horizontal?
    en: >-
      You seem to have swapped the roles of $x_1$ and $x_2$. Which is on the horizontal axis?
  remedy:
    es: >-
      Sobre el eje $x_1$, la que vale cero es **la otra** entrada, y sobrevive $w_1$. En $x_1
      + 4 x_2 - 8 = 0$, el corte con el eje $x_1$ es $8$ y con el eje $x_2$ es $2$. Para la pendiente,
      despeja $x_2$.
    en: >-
      On the $x_1$ axis it is **the other** input that is zero, and $w_1$ that survives. For $x_1
      + 4 x_2 - 8 = 0$, the cut on the $x_1$ axis is $8$ and on the $x_2$ axis $2$. For the slope,
      solve for $x_2$.

- id: separability-along-weights
  skill: decision-boundary
  title:
    es: Traza la frontera en la dirección de los pesos
    en: Draws the boundary along the weights
  feedback:
    es: >-
      Esa es la dirección del vector de pesos. ¿Cambia $v$ al avanzar por ella? ¿Debería cambiar
      sobre la frontera?
    en: >-
      That is the direction of the weight vector. Does $v$ change as you move along it? Should
      it change along the boundary?
  remedy:
    es: >-
      A lo largo de $w$, la entrada neta crece; a lo largo de la frontera, se queda en cero. Son
      direcciones perpendiculares. Con $w = (1;\ 2)$, el vector tiene pendiente $2$ y la frontera,
      $-1/2$.
    en: >-
      Along $w$ the net input grows; along the boundary it stays at zero. The two directions are
      perpendicular. With $w = (1,\ 2)$, the vector has slope $2$ and the boundary $-1/2$.

- id: separability-cuts-as-weights
  skill: decision-boundary
  title: {es: Toma los cortes como pesos, en: Takes the cuts for the weights}
  feedback:
    es: >-
      Copiaste los cortes con los ejes. Sustituye uno de esos puntos con tus pesos: ¿da $v = 0$?
    en: >-
      You have copied the cuts on the axes. Put one of those points in with your weights: is $v
      = 0$?
  remedy:
    es: >-
      Cuanto mayor es un peso, menos entrada hace falta para llegar a la frontera. Si corta en
      $x_1 = 3$ y $b = -12$, entonces $3 w_1 - 12 = 0$ y $w_1 = 4$.
    en: >-
      The larger a weight, the less input it takes to reach the boundary. If it cuts at $x_1 =
      3$ and $b = -12$, then $3 w_1 - 12 = 0$ and $w_1 = 4$.

- id: separability-net-as-bias
  skill: decision-boundary
  title:
    es: Da el cambio del sesgo en vez del sesgo
    en: Gives the change in the bias for the bias
  feedback:
    es: Eso es lo que tiene que *cambiar* el sesgo. Falta decir en cuánto queda.
    en: That is how much the bias has to *change*. You have yet to say where it ends up.
  remedy:
    es: >-
      El sesgo nuevo reemplaza al anterior. Si en el punto la suma ponderada es $5$, hace falta
      $5 + b = 0$, o sea $b = -5$, sin importar cuánto valía antes.
    en: >-
      The new bias replaces the old one. If the weighted sum at the point is $5$, you need $5
      + b = 0$, so $b = -5$, whatever it was before.

- id: separability-bias-turns
  skill: decision-boundary
  title:
    es: Cree que el sesgo gira la frontera
    en: Thinks the bias turns the boundary
  feedback:
    es: Despeja $x_2$ y mira si $b$ aparece en la pendiente.
    en: Solve for $x_2$ and see whether $b$ appears in the slope.
  remedy:
    es: >-
      La pendiente, $-w_1/w_2$, no depende del sesgo. Las rectas $x_1 + x_2 - 1 = 0$ y $x_1 +
      x_2 - 3 = 0$ son paralelas: una corta los dos ejes en $1$ y la otra, en $3$.
    en: >-
      The slope, $-w_1/w_2$, does not depend on the bias. The lines $x_1 + x_2 - 1 = 0$ and $x_1
      + x_2 - 3 = 0$ are parallel: one cuts both axes at $1$ and the other at $3$.

- id: separability-judged-by-one-line
  skill: separability
  title:
    es: Juzga la separabilidad por una sola recta
    en: Judges separability by one line
  feedback:
    es: Que unas rectas fallen no dice nada de todas las demás.
    en: That some lines fail says nothing about all the others.
  remedy:
    es: >-
      «Separable» significa que *existe* una recta que acierta todo. AND es separable, aunque
      $x_1 - 0.5 = 0$ falle en un punto. Para negarlo hay que descartar todas, por ejemplo mostrando
      que dos segmentos de clases distintas se cruzan.
    en: >-
      “Separable” means that there *exists* a line that gets everything right. AND is separable,
      although $x_1 - 0.5 = 0$ misses a point. To deny it you must rule out every line, for instance
      by showing that two segments of different classes cross.

- id: separability-sides-swapped
  skill: hidden-layer-need
  title:
    es: Invierte los lados de las unidades
    en: Swaps the sides of the units
  feedback:
    es: Todas tus respuestas están al revés. ¿Con qué signo de $v$ dispara una unidad?
    en: All your answers are the wrong way round. For which sign of $v$ does a unit fire?
  remedy:
    es: >-
      No adivines el lado: calcula $v$ y escribe $1$ si es cero o positiva. Las entradas netas
      $(2.5;\ {-1.5})$ dan los bits $10$.
    en: >-
      Do not guess the side: work out $v$, and write $1$ if it is zero or positive. Net inputs
      of $(2.5,\ {-1.5})$ give the bits $10$.

- id: separability-output-bends
  skill: hidden-layer-need
  title:
    es: Cree que la unidad de salida deja de ser lineal
    en: Thinks the output unit stops being linear
  feedback:
    es: La unidad de salida es igual que las demás. Lo que cambió es lo que recibe.
    en: The output unit is just like the others. What has changed is what it receives.
  remedy:
    es: >-
      Toda unidad traza una recta en el plano de *sus propias entradas*. En la red XOR, la salida
      recibe $(0;\ 1)$, $(1;\ 1)$ o $(1;\ 0)$, y la recta $h_1 + h_2 = 1.5$ aparta el segundo
      punto de los otros dos.
    en: >-
      Every unit draws a line on the plane of *its own inputs*. In the XOR network the output
      receives $(0,\ 1)$, $(1,\ 1)$ or $(1,\ 0)$, and the line $h_1 + h_2 = 1.5$ cuts the second
      point off from the other two.
