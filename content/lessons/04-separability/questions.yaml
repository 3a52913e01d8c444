- id: separability-change-bias
  skills: [decision-boundary]
  prompt:
    es: Aumentas el sesgo de una unidad sin tocar sus pesos. ¿Qué le ocurre a la frontera?
    en: You raise a unit’s bias and leave its weights alone. What happens to the boundary?
  options:
    - id: a
      text:
        es: Se desplaza, y la zona que dispara pierde terreno
        en: It slides, and the firing side loses ground
      feedback:
        es: >-
          Eso pasaría al subir un umbral. El sesgo se suma, así que aumenta $v$ en todas partes.
        en: Raising a threshold would do that. The bias is added, so it raises $v$ everywhere.
      misconception: threshold-equals-bias
    - id: b
      text:
        es: Gira alrededor del origen y queda más empinada
        en: It turns about the origin and gets steeper
      feedback:
        es: La pendiente solo depende de los pesos.
        en: The slope depends on the weights alone.
      misconception: separability-bias-turns
    - id: c
      text:
        es: No se mueve, porque solo depende de los pesos
        en: It stays put, as it depends only on the weights
      feedback:
        es: El sesgo aparece en los dos cortes, $-b/w_i$.
        en: The bias appears in both cuts, $-b/w_i$.
      misconception: bias-left-out
    - id: d
      text:
        es: Se desplaza, y la zona que dispara gana terreno
        en: It slides, and the firing side gains ground
  answer: d
  hints:
    - es: ¿Qué pasa con un punto que tenía $v$ apenas negativa?
      en: What happens to a point whose $v$ was barely negative?
  solution:
    es: >-
      La entrada neta sube lo mismo en todos los puntos. Algunos que callaban pasan a disparar,
      y la pendiente no cambia.
    en: >-
      The net input rises equally at every point. Some that were silent now fire, and the slope
      is unchanged.

- id: separability-negate
  skills: [decision-boundary]
  prompt:
    es: Multiplicas los dos pesos y el sesgo por $-2$. ¿Qué cambia?
    en: You multiply both weights and the bias by $-2$. What changes?
  options:
    - id: a
      text:
        es: La recta es la misma, con los lados invertidos
        en: The line is the same, with its sides swapped
    - id: b
      text:
        es: La recta pasa al otro lado del origen, más lejos
        en: The line moves across the origin, and farther out
      feedback:
        es: En $-b/w_i$, el factor se cancela.
        en: In $-b/w_i$ the factor cancels.
    - id: c
      text:
        es: La recta gira un cuarto de vuelta sobre su centro
        en: The line makes a quarter turn about its middle
      feedback:
        es: La razón $w_1/w_2$ no cambió, así que la pendiente tampoco.
        en: The ratio $w_1/w_2$ is unchanged, and so is the slope.
    - id: d
      text:
        es: 'Nada: la unidad responde igual en todo el plano'
        en: 'Nothing: the unit answers as before everywhere'
      feedback:
        es: Eso vale con un factor positivo. Aquí $v = 3$ se convierte en $-6$.
        en: That holds for a positive factor. Here $v = 3$ becomes $-6$.
  answer: a
  hints:
    - es: Mira qué pasa donde $v$ era cero y donde era positiva.
      en: See what happens where $v$ was zero and where it was positive.
  solution:
    es: >-
      Cada $v$ se convierte en $-2v$. Los ceros siguen siendo ceros y los demás cambian de signo.
    en: Each $v$ becomes $-2v$. Zeros stay zeros, and the rest change sign.

- id: separability-zero-weight
  skills: [decision-boundary]
  prompt:
    es: >-
      Una unidad tiene $w = (0;\ 2)$ y $b = -6$, con $x_1$ en el eje horizontal. ¿Cuál es su frontera?
    en: >-
      A unit has $w = (0,\ 2)$ and $b = -6$, with $x_1$ on the horizontal axis. What is its boundary?
  options:
    - id: a
      text: {es: La vertical $x_1 = 3$, en: The vertical $x_1 = 3$}
      feedback:
        es: El vector de pesos es vertical, y la frontera es perpendicular a él.
        en: The weight vector is vertical, and the boundary is perpendicular to it.
      misconception: separability-along-weights
    - id: b
      text: {es: La horizontal $x_2 = 3$, en: The horizontal $x_2 = 3$}
    - id: c
      text: {es: La horizontal $x_2 = -3$, en: The horizontal $x_2 = -3$}
      feedback: {es: 'Allí $v = -12$, no cero.', en: 'There $v = -12$, not zero.'}
      misconception: separability-sign-kept
    - id: d
      text: {es: La horizontal $x_2 = 2$, en: The horizontal $x_2 = 2$}
      feedback:
        es: 'El peso no es el corte: allí $v = -2$.'
        en: 'The weight is not the cut: there $v = -2$.'
      misconception: separability-cuts-as-weights
  answer: b
  hints:
    - es: Escribe $v = 0$ con estos números.
      en: Write $v = 0$ with these numbers.
  solution:
    es: De $2 x_2 - 6 = 0$ sale $x_2 = 3$, valga lo que valga $x_1$.
    en: From $2 x_2 - 6 = 0$ we get $x_2 = 3$, whatever $x_1$ is.

- id: separability-failed-tries
  skills: [separability]
  prompt:
    es: >-
      Probaste cien rectas al azar y todas clasifican mal algún punto. ¿Qué puedes concluir?
    en: >-
      You have tried a hundred random lines, and each misclassifies some point. What can you conclude?
  options:
    - id: a
      text:
        es: Todavía no se sabe si los datos son separables o no
        en: It is still open whether the data are separable
    - id: b
      text:
        es: Los datos no son linealmente separables
        en: The data are not linearly separable
      feedback:
        es: El pasillo entre las clases podría ser muy estrecho.
        en: The corridor between the classes could be very narrow.
      misconception: separability-judged-by-one-line
    - id: c
      text:
        es: Hay algún punto con la etiqueta equivocada
        en: Some point has been given the wrong label
      feedback:
        es: Con etiquetas perfectas también fallan casi todas las rectas.
        en: Nearly all lines fail with perfect labels too.
    - id: d
      text:
        es: Los pesos que probaste son demasiado pequeños
        en: The weights that you tried are too small
      feedback:
        es: Agrandar pesos y sesgo a la vez deja la misma recta.
        en: Enlarging the weights and bias together leaves the same line.
  answer: a
  hints:
    - es: ¿La definición dice «alguna recta» o «la mayoría»?
      en: Does the definition say “some line” or “most lines”?
  solution:
    es: Basta con que exista una recta. Cien fracasos no descartan las infinitas que quedan.
    en: >-
      It is enough for one line to exist. A hundred failures do not rule out the infinitely many
      left.

- id: separability-between
  skills: [separability]
  prompt:
    es: >-
      Los puntos $(0;\ 2)$ y $(4;\ 2)$ son de clase 1. ¿Qué punto de clase 0 haría imposible separarlos
      con una recta?
    en: >-
      The points $(0,\ 2)$ and $(4,\ 2)$ are of class 1. Which class 0 point would make it impossible
      for a line to separate them?
  options:
    - id: a
      text: {es: $(5;\ 2)$, en: '$(5,\ 2)$'}
      feedback:
        es: 'Está alineado, pero fuera del segmento: sirve la recta $x_1 = 4.5$.'
        en: 'It is in line with them but outside the segment: the line $x_1 = 4.5$ works.'
    - {id: b, text: {es: $(3;\ 2)$, en: '$(3,\ 2)$'}}
    - id: c
      text: {es: $(2;\ 1.9)$, en: '$(2,\ 1.9)$'}
      feedback:
        es: Está muy cerca, pero cabe la recta $x_2 = 1.95$.
        en: It is very close, but the line $x_2 = 1.95$ fits.
    - id: d
      text: {es: $(0;\ 0)$, en: '$(0,\ 0)$'}
      feedback:
        es: La recta $x_2 = 1$ lo separa. Gracias al sesgo, el origen no tiene nada de especial.
        en: The line $x_2 = 1$ separates it. Thanks to the bias, the origin is nothing special.
  answer: b
  hints:
    - es: Dibuja el segmento que une los dos puntos de clase 1.
      en: Draw the segment between the two class 1 points.
  solution:
    es: >-
      Si una unidad dispara en dos puntos, dispara en todo el segmento, y $(3;\ 2)$ está en él.
    en: A unit that fires at two points fires all along the segment, and $(3,\ 2)$ is on it.

- id: separability-why-xor
  skills: [separability]
  prompt:
    es: ¿Por qué ninguna unidad escalón calcula XOR?
    en: Why can no step unit compute XOR?
  options:
    - id: a
      text:
        es: Tiene tantas filas con uno como filas con cero
        en: It has as many rows with a one as with a zero
      feedback:
        es: También las tiene la función $y = x_1$, que es separable.
        en: So has the function $y = x_1$, which is separable.
    - id: b
      text:
        es: Exige pesos mayores que los que se suelen usar
        en: It takes larger weights than are normally used
      feedback:
        es: Con pesos de cualquier tamaño, la frontera sigue siendo recta.
        en: With weights of any size, the boundary is still straight.
      misconception: xor-needs-better-weights
    - id: c
      text:
        es: Su frontera tendría que pasar por el origen
        en: Its boundary would have to pass through the origin
      feedback:
        es: El sesgo permite ponerla en cualquier lugar, y en ninguno sirve.
        en: The bias lets it go anywhere, and it works nowhere.
    - id: d
      text:
        es: Los segmentos que unen los puntos de cada clase se cruzan
        en: The segments that join the points of each class cross
  answer: d
  hints:
    - es: ¿Qué debería responder en el centro del cuadrado?
      en: What should it answer at the centre of the square?
  solution:
    es: >-
      El centro está entre los dos unos y entre los dos ceros, de modo que necesitaría las dos
      respuestas.
    en: >-
      The centre lies between the two ones and between the two zeros, so it would need both answers.

- id: separability-what-hidden-does
  skills: [hidden-layer-need]
  prompt:
    es: En una red que resuelve XOR, ¿por qué le basta una recta a la unidad de salida?
    en: In a network that solves XOR, why is one line enough for the output unit?
  options:
    - id: a
      text:
        es: Su frontera se curva al estar en la segunda capa
        en: Its boundary bends because it is in the second layer
      feedback:
        es: En el plano de sus propias entradas, su frontera es recta.
        en: On the plane of its own inputs, its boundary is straight.
      misconception: separability-output-bends
    - id: b
      text:
        es: Una de las unidades ocultas ya calcula XOR entera
        en: One of the hidden units already computes the whole XOR
      feedback:
        es: Cada unidad oculta también es una sola recta.
        en: Each hidden unit is a single line too.
      misconception: xor-needs-better-weights
    - id: c
      text:
        es: Recibe las entradas originales, pero amplificadas
        en: It gets the original inputs, only made much larger
      feedback:
        es: Recibe $h_1$ y $h_2$. Además, ampliar el dibujo no separa las diagonales.
        en: >-
          It gets $h_1$ and $h_2$. Besides, enlarging the picture does not uncross the diagonals.
      misconception: hidden-layer-skipped
    - id: d
      text:
        es: Recibe los puntos recolocados por la capa oculta
        en: It gets the points as the hidden layer has moved them
  answer: d
  hints:
    - es: ¿Cuáles son los ejes del plano en que trabaja la salida?
      en: What are the axes of the plane on which the output works?
  solution:
    es: La salida trabaja en el plano de $h_1$ y $h_2$, y allí las clases sí son separables.
    en: >-
      The output works on the plane of $h_1$ and $h_2$, and there the classes are separable.

- id: separability-tolerances
  skills: [hidden-layer-need]
  prompt:
    es: >-
      Una pieza es buena si su largo y su ancho están, cada uno, entre un mínimo y un máximo.
      ¿Cuántas unidades ocultas, seguidas de un AND, trazan esa región?
    en: >-
      A part is good if its length and its width each lie between a minimum and a maximum. How
      many hidden units, followed by an AND, draw that region?
  options:
    - id: a
      text: {es: Una sola, en: Just one}
      feedback:
        es: Una unidad deja libre medio plano.
        en: One unit leaves half the plane open.
    - id: b
      text: {es: Dos, en: Two}
      feedback:
        es: 'No es una por entrada: cada medida tiene dos límites.'
        en: 'It is not one per input: each measurement has two limits.'
    - id: c
      text: {es: Tres, en: Three}
      feedback:
        es: Tres rectas encierran un triángulo, y esta región no lo es.
        en: Three lines enclose a triangle, which this region is not.
    - {id: d, text: {es: Cuatro, en: Four}}
  answer: d
  hints:
    - es: Dibuja la región y cuenta sus lados.
      en: Draw the region and count its sides.
  solution:
    es: La región es un rectángulo, y cada lado necesita su unidad.
    en: The region is a rectangle, and each side needs its own unit.

- id: separability-no-step
  skills: [hidden-layer-need]
  prompt:
    es: >-
      En una red XOR, las unidades ocultas pasan a enviar $v$ sin aplicar el escalón. ¿Qué fronteras
      puede trazar ahora la red?
    en: >-
      In an XOR network, the hidden units start sending $v$ without applying the step. What boundaries
      can the network draw now?
  options:
    - id: a
      text:
        es: Dos rectas, una por unidad oculta
        en: Two lines, one for each hidden unit
      feedback:
        es: Sin el escalón, nada especial ocurre al cruzar cada una.
        en: Without the step, nothing special happens on crossing either.
      misconception: net-passed-on
    - id: b
      text:
        es: Curvas suaves, en vez de esquinas
        en: Smooth curves, in place of corners
      feedback:
        es: 'Solo hay sumas y productos por constantes: nada que curve.'
        en: 'There are only sums and constant factors: nothing that bends.'
      misconception: separability-output-bends
    - id: c
      text:
        es: Solo una recta, igual que una neurona sola
        en: Just one straight line, like a single neuron
    - id: d
      text:
        es: 'Ninguna: siempre responde lo mismo'
        en: 'None: it always gives the same answer'
      feedback:
        es: Con algunos pesos pasa, pero en general $v$ sigue dependiendo de las entradas.
        en: With some weights it does, but in general $v$ still depends on the inputs.
  answer: c
  hints:
    - es: Sustituye $v_1$ y $v_2$ en la entrada neta de la salida y agrupa.
      en: Put $v_1$ and $v_2$ into the output’s net input and collect terms.
  solution:
    es: >-
      Al agrupar queda una suma ponderada de $x_1$ y $x_2$ más una constante: una sola recta.
    en: 'Collecting terms leaves a weighted sum of $x_1$ and $x_2$ plus a constant: one line.'

- id: separability-before
  skills: [separability]
  use: before
  prompt:
    es: >-
      Una neurona escalón recibe dos temperaturas. ¿Cuál de estas reglas **no** puede cumplir?
    en: A step neuron takes two temperatures. Which of these rules can it **not** follow?
  options:
    - id: a
      text:
        es: Avisar si la primera supera a la segunda en 5 o más
        en: Warn if the first is 5 or more above the second
      feedback:
        es: Es la recta $x_1 - x_2 = 5$.
        en: That is the line $x_1 - x_2 = 5$.
    - id: b
      text:
        es: Avisar si su promedio llega a 30
        en: Warn if their mean reaches 30
      feedback:
        es: Es la recta $x_1 + x_2 = 60$.
        en: That is the line $x_1 + x_2 = 60$.
    - id: c
      text:
        es: Avisar si su promedio está entre 20 y 30
        en: Warn if their mean is between 20 and 30
    - id: d
      text:
        es: Avisar si la segunda es de 20 o menos
        en: Warn if the second is 20 or less
      feedback:
        es: Basta un peso cero y otro negativo.
        en: One zero weight and one negative weight will do.
  answer: c
  hints:
    - es: Cuenta los bordes de cada región.
      en: Count the edges of each region.
  solution:
    es: Un intervalo tiene dos bordes, y una neurona solo traza uno.
    en: An interval has two edges, and a neuron draws only one.

- id: separability-after
  skills: [separability]
  use: after
  prompt:
    es: Una neurona escalón recibe dos caudales. ¿Cuál de estas reglas **no** puede cumplir?
    en: A step neuron takes two flow rates. Which of these rules can it **not** follow?
  options:
    - id: a
      text:
        es: Abrir si el primero es al menos el doble del segundo
        en: Open if the first is at least twice the second
      feedback:
        es: Es la recta $x_1 - 2 x_2 = 0$.
        en: That is the line $x_1 - 2 x_2 = 0$.
    - id: b
      text:
        es: Abrir si su suma está entre 40 y 60
        en: Open if their sum is between 40 and 60
    - id: c
      text: {es: Abrir si su suma llega a 60, en: Open if their sum reaches 60}
      feedback:
        es: Es la recta $x_1 + x_2 = 60$.
        en: That is the line $x_1 + x_2 = 60$.
    - id: d
      text:
        es: Abrir si el primero es de 40 o menos
        en: Open if the first is 40 or less
      feedback:
        es: Basta un peso negativo y otro cero.
        en: One negative weight and one zero weight will do.
  answer: b
  hints:
    - es: Cuenta los bordes de cada región.
      en: Count the edges of each region.
  solution:
    es: Un intervalo tiene dos bordes, y una neurona solo traza uno.
    en: An interval has two edges, and a neuron draws only one.
