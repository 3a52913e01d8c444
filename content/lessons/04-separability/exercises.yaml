- id: separability-draw
  generator: line_from_weights
  title: {es: Dibuja la frontera, en: Draw the boundary}
  statement:
    es: >-
      Una unidad tiene pesos $w = [[w]]$ y sesgo $b = [[b]]$. Responde $1$ si $v \ge 0$, y $0$
      si no.
    en: >-
      A unit has weights $w = [[w]]$ and bias $b = [[b]]$. It answers $1$ if $v \ge 0$, and $0$
      otherwise.
  steps:
    - id: cuts
      skills: [decision-boundary]
      prompt:
        es: ¿En qué valor corta su frontera al eje $x_1$, y en cuál al eje $x_2$?
        en: >-
          At what value does its boundary cut the $x_1$ axis, and at what value the $x_2$ axis?
      labels: [x_1, x_2]
      hints:
        - es: Sobre un eje, la otra entrada vale cero.
          en: On one axis, the other input is zero.
        - es: En la frontera, $w_1 x_1 + w_2 x_2 + b = 0$. Cada corte es $-b/w_i$.
          en: On the boundary, $w_1 x_1 + w_2 x_2 + b = 0$. Each cut is at $-b/w_i$.
      solution:
        es: >-
          Con $x_2 = 0$ queda $[[w1]] \cdot x_1 + [[(b)]] = 0$, y $x_1 = [[cut1]]$. Con $x_1 =
          0$ queda $[[w2]] \cdot x_2 + [[(b)]] = 0$, y $x_2 = [[cut2]]$.
        en: >-
          With $x_2 = 0$ we have $[[w1]] \cdot x_1 + [[(b)]] = 0$, so $x_1 = [[cut1]]$. With $x_1
          = 0$ we have $[[w2]] \cdot x_2 + [[(b)]] = 0$, so $x_2 = [[cut2]]$.
    - id: slope
      skills: [decision-boundary]
      prompt:
        es: Escribe la frontera como $x_2 = m x_1 + c$. ¿Cuánto vale la pendiente?
        en: Write the boundary as $x_2 = m x_1 + c$. What is the slope?
      labels: [m]
      hints:
        - es: Deja $x_2$ sola a un lado del igual.
          en: Get $x_2$ alone on one side.
        - es: Al despejar, el coeficiente de $x_1$ es $-w_1/w_2$.
          en: On solving, the coefficient of $x_1$ is $-w_1/w_2$.
      solution:
        es: La pendiente es $m = -w_1/w_2$ ${} = -[[(w1)]]/[[(w2)]]$ ${} = [[slope]]$.
        en: The slope is $m = -w_1/w_2$ ${} = -[[(w1)]]/[[(w2)]]$ ${} = [[slope]]$.
    - id: side
      skills: [decision-boundary]
      prompt:
        es: ¿De qué lado queda el punto $[[x]]$? Escribe su entrada neta y la salida.
        en: Which side is the point $[[x]]$ on? Enter its net input and the output.
      labels: [v, y]
      hints:
        - es: 'No necesitas el dibujo: sustituye el punto.'
          en: 'You do not need the drawing: put the point in.'
        - es: Calcula $v = w_1 x_1 + w_2 x_2 + b$ y mira su signo.
          en: Work out $v = w_1 x_1 + w_2 x_2 + b$ and look at its sign.
      solution:
        es: >-
          $v = [[w1]] \cdot [[(x1)]]$ ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(b)]] = [[v]]$. La
          unidad dispara con $v \ge 0$, así que $y = [[y]]$.
        en: >-
          $v = [[w1]] \cdot [[(x1)]]$ ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(b)]] = [[v]]$. The
          unit fires for $v \ge 0$, so $y = [[y]]$.

- id: separability-read
  generator: weights_from_line
  title: {es: Del dibujo a los pesos, en: From the drawing to the weights}
  statement:
    es: >-
      La frontera de una unidad corta al eje $x_1$ en $[[cut1]]$ y al eje $x_2$ en $[[cut2]]$.
      Su sesgo es $b = [[b]]$.
    en: >-
      A unit’s boundary cuts the $x_1$ axis at $[[cut1]]$ and the $x_2$ axis at $[[cut2]]$. Its
      bias is $b = [[b]]$.
  picture: plane
  alt:
    es: La frontera y el punto P del enunciado, en el plano.
    en: The boundary and the point P of the problem, on the plane.
  steps:
    - id: weights
      skills: [decision-boundary]
      prompt: {es: Halla sus pesos., en: Find its weights.}
      labels: [w_1, w_2]
      hints:
        - es: Conoces dos puntos en los que $v = 0$.
          en: You know two points at which $v = 0$.
        - es: En el corte con el eje $x_i$ se cumple $w_i x_i + b = 0$.
          en: At the cut on the $x_i$ axis, $w_i x_i + b = 0$.
      solution:
        es: >-
          De $w_1 \cdot [[(cut1)]] + [[(b)]] = 0$ sale $w_1 = [[w1]]$, y de $w_2 \cdot [[(cut2)]]
          + [[(b)]] = 0$ sale $w_2 = [[w2]]$.
        en: >-
          From $w_1 \cdot [[(cut1)]] + [[(b)]] = 0$ we get $w_1 = [[w1]]$, and from $w_2 \cdot
          [[(cut2)]] + [[(b)]] = 0$ we get $w_2 = [[w2]]$.
    - id: slide
      skills: [decision-boundary]
      prompt:
        es: Conserva $w = [[w]]$. ¿Con qué sesgo pasa la frontera por $P = [[x]]$?
        en: Keep $w = [[w]]$. What bias puts the boundary through $P = [[x]]$?
      labels: [b]
      hints:
        - es: ¿Cuánto debe valer $v$ en un punto de la frontera?
          en: What must $v$ be at a point on the boundary?
        - es: El sesgo debe anular la suma ponderada en $P$.
          en: The bias must cancel the weighted sum at $P$.
      solution:
        es: >-
          En $P$, la suma ponderada es $[[w1]] \cdot [[(x1)]] + [[(w2)]] \cdot [[(x2)]]$ ${} =
          [[reached]]$. Para que $v = 0$, hace falta $b = [[slid]]$.
        en: >-
          At $P$ the weighted sum is $[[w1]] \cdot [[(x1)]] + [[(w2)]] \cdot [[(x2)]]$ ${} = [[reached]]$.
          For $v = 0$ we need $b = [[slid]]$.

- id: separability-corner
  generator: fourth_corner
  title: {es: La cuarta esquina, en: The fourth corner}
  statement:
    es: >-
      Alguien intenta calcular [[gate]] con una sola unidad, que dispara si $v \ge 0$. Ya acierta
      tres filas: $v = [[b]]$ en $(0;\ 0)$, $v = [[side1]]$ en $(1;\ 0)$ y $v = [[side2]]$ en
      $(0;\ 1)$.
    en: >-
      Someone is trying to compute [[gate]] with one unit, which fires if $v \ge 0$. Three rows
      are right so far: $v = [[b]]$ at $(0,\ 0)$, $v = [[side1]]$ at $(1,\ 0)$ and $v = [[side2]]$
      at $(0,\ 1)$.
  words:
    xor: {es: XOR, en: XOR}
    xnor: {es: XNOR (la negación de XOR), en: XNOR (the negation of XOR)}
  steps:
    - id: weights
      skills: [separability]
      prompt:
        es: Esas tres filas ya determinan la unidad. Halla sus pesos y su sesgo.
        en: Those three rows already fix the unit. Find its weights and its bias.
      labels: [w_1, w_2, b]
      hints:
        - es: Empieza por el punto en que las dos entradas valen cero.
          en: Start with the point where both inputs are zero.
        - es: En el origen, $v = b$. Con solo $x_i$ activa, $v = w_i + b$.
          en: At the origin, $v = b$. With only $x_i$ active, $v = w_i + b$.
      solution:
        es: >-
          El origen da $b = [[b]]$. Entonces $w_1 = [[side1]] - [[(b)]] = [[w1]]$ y $w_2 = [[side2]]
          - [[(b)]] = [[w2]]$.
        en: >-
          The origin gives $b = [[b]]$. Then $w_1 = [[side1]] - [[(b)]] = [[w1]]$ and $w_2 = [[side2]]
          - [[(b)]] = [[w2]]$.
    - id: corner
      skills: [separability]
      prompt:
        es: En $(1;\ 1)$ la salida debería ser $[[d]]$. ¿Qué entrada neta resulta allí?
        en: At $(1,\ 1)$ the output ought to be $[[d]]$. What net input do you get there?
      labels: [v]
      hints:
        - es: Ya no queda ningún número por elegir.
          en: There is no number left to choose.
        - es: Con las dos entradas activas, $v = w_1 + w_2 + b$.
          en: With both inputs active, $v = w_1 + w_2 + b$.
      solution:
        es: >-
          $v = [[w1]] + [[(w2)]] + [[(b)]] = [[corner]]$. El signo es el equivocado, y lo será
          siempre que las otras tres filas estén bien.
        en: >-
          $v = [[w1]] + [[(w2)]] + [[(b)]] = [[corner]]$. That is the wrong sign, as it will be
          whenever the other three rows are right.
    - id: centre
      skills: [separability]
      prompt:
        es: Las dos diagonales se cruzan en $(0.5;\ 0.5)$. ¿Cuánto vale allí la entrada neta?
        en: The two diagonals cross at $(0.5,\ 0.5)$. What is the net input there?
      labels: [v]
      hints:
        - es: Es el punto medio de cualquiera de las diagonales.
          en: It is the midpoint of either diagonal.
        - es: En un punto medio, $v$ es el promedio de los extremos.
          en: At a midpoint, $v$ is the average of the ends.
      solution:
        es: >-
          Una diagonal da $([[side1]] + [[(side2)]])/2 = [[centre]]$, y la otra, $([[b]] + [[(corner)]])/2
          = [[centre]]$. Como coinciden, no puede ser una toda positiva y la otra toda negativa.
        en: >-
          One diagonal gives $([[side1]] + [[(side2)]])/2 = [[centre]]$, and the other $([[b]]
          + [[(corner)]])/2 = [[centre]]$. Since they agree, one cannot be all positive and the
          other all negative.

- id: separability-sort
  generator: sorting
  title: {es: '¿Basta una neurona?', en: 'Is one neuron enough?'}
  statement:
    es: Una unidad escalón recibe las mediciones tal cual, sin transformarlas.
    en: A step unit takes the measurements as they are, with no transformation.
  settings:
    rows: 6
    bank:
      both-high: one
      heavier: one
      nand: one
      nor: one
      debt: one
      mean: one
      first: one
      majority: one
      differ: more
      agree: more
      ph: more
      target: more
      each: more
      balance: more
      parity: more
      product: more
  words:
    both-high:
      es: Alarma si la suma de dos caudales supera un límite
      en: Alarm if the sum of two flows passes a limit
    heavier:
      es: La balanza izquierda marca más que la derecha
      en: The left scale reads more than the right one
    nand:
      es: 'Dos interruptores: luz salvo que estén activos los dos'
      en: 'Two switches: light unless both are on'
    nor:
      es: 'Dos sensores binarios: avanzar solo si ninguno avisa'
      en: 'Two binary sensors: go only if neither is active'
    debt:
      es: Crédito si la cuota no pasa del 30 % del ingreso
      en: A loan if the payment is at most 30% of income
    mean:
      es: Aprobar si el promedio de dos notas llega a 11
      en: Pass if the mean of two marks reaches 11
    first:
      es: Cortar si la presión pasa de 8, a cualquier temperatura
      en: Shut off above a pressure of 8, at any temperature
    majority:
      es: 'Tres sensores binarios: actuar si avisan dos o más'
      en: 'Three binary sensors: act if two or more are active'
    differ:
      es: 'Dos sensores binarios: avisar si discrepan'
      en: 'Two binary sensors: warn if they disagree'
    agree:
      es: 'Dos bits: aceptar si son iguales'
      en: 'Two bits: accept if they are equal'
    ph:
      es: Agua apta si su pH está entre 6,5 y 8,5
      en: Water is fit if its pH is between 6.5 and 8.5
    target:
      es: Aceptar un agujero a menos de 1 mm del centro
      en: Accept a hole within 1 mm of the centre
    each:
      es: Aprobar solo si cada una de dos notas llega a 11
      en: Pass only if each of two marks reaches 11
    balance:
      es: Avisar si dos caudales difieren en más de 5, en cualquier sentido
      en: Warn if two flows differ by more than 5, either way
    parity:
      es: 'Tres bits: avisar si hay un número impar de unos'
      en: 'Three bits: warn if an odd number of them are ones'
    product:
      es: El producto de dos lecturas con signo es positivo
      en: The product of two signed readings is positive
  steps:
    - id: sort
      skills: [separability]
      prompt:
        es: Decide si cada regla es linealmente separable.
        en: Decide whether each rule is linearly separable.
      entry: match
      options:
        - {id: one, text: {es: Separable, en: Separable}}
        - {id: more, text: {es: No separable, en: Not separable}}
      hints:
        - es: Dibuja dónde quedan los «sí». ¿Cuántos bordes rectos necesitas?
          en: Sketch where the yeses lie. How many straight edges do you need?
        - es: Es separable si equivale a comparar **una** suma ponderada con un límite.
          en: It is separable if it amounts to comparing **one** weighted sum with a limit.
      solution:
        es: >-
          Las sumas, los promedios, las comparaciones y las votaciones tienen un solo borde recto.
          Los intervalos, los círculos, las esquinas entre mediciones continuas y los patrones
          alternados como XOR necesitan más.
        en: >-
          Sums, means, comparisons and votes have one straight edge. Intervals, circles, corners
          between continuous measurements and alternating patterns like XOR need more.

- id: separability-band
  generator: two_lines
  title: {es: Una franja con dos unidades, en: A band from two units}
  statement:
    es: >-
      Una red acepta las piezas que caen en una franja. La unidad oculta $h_1$ tiene $w = [[w1]]$
      y $b = [[b1]]$; la unidad $h_2$ tiene $w = [[w2]]$ y $b = [[b2]]$. Todas disparan si $v
      \ge 0$. Llegan las piezas $P = [[x1]]$, $Q = [[x2]]$ y $R = [[x3]]$.
    en: >-
      A network accepts the parts that fall in a band. Hidden unit $h_1$ has $w = [[w1]]$ and
      $b = [[b1]]$; unit $h_2$ has $w = [[w2]]$ and $b = [[b2]]$. Every unit fires if $v \ge 0$.
      The parts $P = [[x1]]$, $Q = [[x2]]$ and $R = [[x3]]$ arrive.
  steps:
    - id: nets
      skills: [hidden-layer-need]
      prompt:
        es: Calcula las dos entradas netas para $P$.
        en: Work out both net inputs for $P$.
      labels: [v_1, v_2]
      hints:
        - es: 'Los pesos son opuestos: calcula una sola suma ponderada.'
          en: 'The weights are opposites: work out just one weighted sum.'
        - es: 'Cada unidad suma su propio sesgo: $v = w_1 x_1 + w_2 x_2 + b$.'
          en: 'Each unit adds its own bias: $v = w_1 x_1 + w_2 x_2 + b$.'
      solution:
        es: >-
          Para $h_1$, la suma ponderada es $[[c1]] \cdot [[a1]] + [[(c2)]] \cdot [[a2]] = [[sum]]$;
          para $h_2$, la opuesta. Con los sesgos, $v_1 = [[first1]]$ y $v_2 = [[first2]]$.
        en: >-
          For $h_1$ the weighted sum is $[[c1]] \cdot [[a1]] + [[(c2)]] \cdot [[a2]] = [[sum]]$;
          for $h_2$, its opposite. With the biases, $v_1 = [[first1]]$ and $v_2 = [[first2]]$.
    - id: codes
      skills: [hidden-layer-need]
      prompt:
        es: >-
          ¿Qué recibe la unidad de salida con cada pieza? Escribe dos bits, $h_1$ y luego $h_2$.
        en: >-
          What does the output unit receive for each part? Enter two bits, $h_1$ and then $h_2$.
      labels: [P, Q, R]
      entry: bits
      hints:
        - es: Repite el cálculo con $Q$ y con $R$.
          en: Repeat the calculation for $Q$ and $R$.
        - es: 'De cada entrada neta solo pasa el signo: $1$ si es cero o más, y $0$ si no.'
          en: >-
            Only the sign of each net input goes on: $1$ if it is zero or more, and $0$ otherwise.
      solution:
        es: >-
          $P$ da $v = [[v1]]$ y $h = [[h1]]$. $Q$ da $v = [[v2]]$ y $h = [[h2]]$. $R$ da $v =
          [[v3]]$ y $h = [[h3]]$.
        en: >-
          $P$ gives $v = [[v1]]$ and $h = [[h1]]$. $Q$ gives $v = [[v2]]$ and $h = [[h2]]$. $R$
          gives $v = [[v3]]$ and $h = [[h3]]$.
    - id: bias
      skills: [hidden-layer-need]
      prompt:
        es: >-
          La salida recibe $h_1$ y $h_2$ con pesos $[[u1]]$ y $[[u2]]$, y debe disparar solo dentro
          de la franja. Sirven los sesgos con $m \le b < M$. Halla los dos límites.
        en: >-
          The output takes $h_1$ and $h_2$ with weights $[[u1]]$ and $[[u2]]$, and must fire only
          inside the band. The biases that work have $m \le b < M$. Find the two limits.
      labels: [m, M]
      hints:
        - es: Dentro de la franja disparan las dos unidades; fuera, solo una.
          en: Inside the band both units fire; outside, only one.
        - es: >-
            Con las dos activas debe quedar $v \ge 0$. Con una sola, aunque sea la de más peso,
            $v < 0$.
          en: >-
            With both active you need $v \ge 0$. With one alone, even the heavier, you need $v
            < 0$.
      solution:
        es: >-
          Con las dos, $[[both]] + b \ge 0$. Con solo la de más peso, $[[one]] + b < 0$. Por tanto,
          $-[[both]] \le b < -[[one]]$.
        en: >-
          With both, $[[both]] + b \ge 0$. With only the heavier, $[[one]] + b < 0$. So $-[[both]]
          \le b < -[[one]]$.
