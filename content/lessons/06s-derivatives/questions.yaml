- id: derivatives-estimate
  skills: [derivative]
  prompt:
    es: Sabes que $f(2) = 10$ y $f'(2) = -3$. ¿Cuánto vale $f(2.1)$, aproximadamente?
    en: You know that $f(2) = 10$ and $f'(2) = -3$. Roughly what is $f(2.1)$?
  options:
    - id: a
      text: {es: $10.3$, en: $10.3$}
      feedback:
        es: Con pendiente negativa, la función baja.
        en: With a negative slope, the function falls.
      misconception: derivatives-sign-lost
    - id: b
      text: {es: $7$, en: $7$}
      feedback:
        es: El paso es $0.1$, no $1$.
        en: The step is $0.1$, not $1$.
      misconception: derivatives-step-dropped
    - id: c
      text: {es: $-0.3$, en: $-0.3$}
      feedback:
        es: Ese es el cambio; falta el valor de partida.
        en: That is the change; the starting value is missing.
    - id: d
      text: {es: $9.7$, en: $9.7$}
  answer: d
  hints:
    - {es: Pendiente por paso., en: Slope times step.}
  solution:
    es: $10 - 3 \cdot 0.1 = 9.7$.
    en: $10 - 3 \cdot 0.1 = 9.7$.

- id: derivatives-downhill
  skills: [derivative]
  prompt:
    es: La derivada de un error respecto de $w$ es $+5$. ¿Qué lo reduce con seguridad?
    en: An error’s derivative with respect to $w$ is $+5$. What is sure to lower it?
  options:
    - id: a
      text: {es: Bajar $w$ muy poco, en: Lowering $w$ very slightly}
    - id: b
      text: {es: Subir $w$ muy poco, en: Raising $w$ very slightly}
      feedback:
        es: Hacia ese lado, el error sube.
        en: That way, the error rises.
      misconception: derivatives-sign-lost
    - id: c
      text: {es: Bajar $w$ cinco unidades, en: Lowering $w$ by five units}
      feedback:
        es: Un paso largo puede cruzar el valle y caer más arriba.
        en: A long step may cross the valley and land higher up.
    - id: d
      text: {es: Llevar $w$ hasta cero, en: Setting $w$ to zero}
      feedback:
        es: El mínimo no tiene por qué estar en cero.
        en: The minimum need not be at zero.
  answer: a
  hints:
    - es: ¿Hasta dónde vale una pendiente?
      en: How far does a slope hold?
  solution:
    es: 'La derivada solo informa de los alrededores: da un paso corto contra su signo.'
    en: >-
      A derivative speaks only of its surroundings: take a short step against its sign.

- id: derivatives-lifted
  skills: [derivative]
  prompt:
    es: Sumas $7$ a una función. ¿Qué le pasa a su derivada?
    en: You add $7$ to a function. What happens to its derivative?
  options:
    - id: a
      text: {es: Aumenta en $7$, en: It rises by $7$}
      feedback:
        es: Sube la altura, no la inclinación.
        en: The height rises, not the tilt.
      misconception: derivatives-constant-kept
    - id: b
      text: {es: Se multiplica por $7$, en: It is multiplied by $7$}
      feedback:
        es: Eso pasa al multiplicar la función.
        en: That comes of multiplying the function.
    - id: c
      text: {es: Se anula, en: It becomes zero}
      feedback:
        es: Solo se anula la derivada del $7$.
        en: Only the derivative of the $7$ is zero.
    - id: d
      text: {es: No cambia, en: It stays the same}
  answer: d
  hints:
    - {es: Imagina la gráfica., en: Picture the graph.}
  solution:
    es: La curva se traslada entera hacia arriba y conserva sus pendientes.
    en: The whole curve moves up, and keeps its slopes.

- id: derivatives-steepest
  skills: [derivative]
  prompt:
    es: ¿Con qué salida es más empinada la sigmoide?
    en: At which output is the sigmoid steepest?
  options:
    - id: a
      text: {es: $y = 0.50$, en: $y = 0.50$}
    - id: b
      text: {es: $y = 0.99$, en: $y = 0.99$}
      feedback:
        es: Está muy alta, pero casi plana.
        en: It is very high there, but nearly flat.
      misconception: derivatives-height-for-slope
    - id: c
      text: {es: $y = 0.25$, en: $y = 0.25$}
      feedback:
        es: Ese número es la pendiente máxima, no la salida donde ocurre.
        en: That number is the greatest slope, not the output where it occurs.
    - id: d
      text: {es: $y = 0.01$, en: $y = 0.01$}
      feedback:
        es: Ahí apenas empieza a subir.
        en: It has barely begun to climb there.
  answer: a
  hints:
    - {es: 'Calcula $y\,(1 - y)$.', en: 'Work out $y\,(1 - y)$.'}
  solution:
    es: El máximo es $0.5 \cdot 0.5 = 0.25$.
    en: The most is $0.5 \cdot 0.5 = 0.25$.

- id: derivatives-three-links
  skills: [chain-rule]
  prompt:
    es: >-
      Tres etapas en serie tienen derivadas $2$, $-3$ y $0.5$. ¿Cuál es la del conjunto?
    en: >-
      Three stages in series have derivatives $2$, $-3$ and $0.5$. What is that of the whole?
  options:
    - id: a
      text: {es: $-0.5$, en: $-0.5$}
      feedback: {es: En serie no se suman., en: In series they do not add.}
      misconception: derivatives-links-added
    - id: b
      text: {es: $-3$, en: $-3$}
    - id: c
      text: {es: $0.5$, en: $0.5$}
      feedback: {es: Esa es solo la última., en: That is only the last one.}
      misconception: derivatives-link-dropped
    - id: d
      text: {es: $3$, en: $3$}
      feedback:
        es: Una etapa invierte el sentido.
        en: One stage reverses the direction.
  answer: b
  hints:
    - es: Sigue un empujoncito por las tres.
      en: Follow a nudge through all three.
  solution:
    es: $2 \cdot (-3) \cdot 0.5 = -3$.
    en: $2 \cdot (-3) \cdot 0.5 = -3$.

- id: derivatives-square
  skills: [chain-rule]
  prompt:
    es: ¿Cuál es la derivada de $(5 - 2w)^2$?
    en: What is the derivative of $(5 - 2w)^2$?
  options:
    - id: a
      text: {es: '$-4\,(5 - 2w)$', en: '$-4\,(5 - 2w)$'}
    - id: b
      text: {es: '$2\,(5 - 2w)$', en: '$2\,(5 - 2w)$'}
      feedback:
        es: Falta derivar lo de dentro.
        en: The inside has yet to be differentiated.
      misconception: derivatives-link-dropped
    - id: c
      text: {es: '$4\,(5 - 2w)$', en: '$4\,(5 - 2w)$'}
      feedback:
        es: Lo de dentro baja cuando $w$ sube.
        en: The inside falls as $w$ rises.
      misconception: derivatives-inner-sign
    - id: d
      text: {es: '$-2\,(5 - 2w)$', en: '$-2\,(5 - 2w)$'}
      feedback:
        es: Falta el $2$ del cuadrado.
        en: The square’s $2$ is missing.
      misconception: derivatives-exponent-dropped
  answer: a
  hints:
    - {es: Llama $u$ al paréntesis., en: Call the bracket $u$.}
  solution:
    es: El cuadrado aporta $2u$ y el interior, $-2$. Se multiplican.
    en: The square gives $2u$ and the inside gives $-2$. They multiply.

- id: derivatives-two-paths
  skills: [chain-rule]
  prompt:
    es: >-
      Un ajuste llega al costo por dos caminos. En uno, las derivadas son $2$ y $3$; en el otro,
      $4$ y $-1$. ¿Cuál es la derivada total?
    en: >-
      A setting reaches the cost by two paths. On one the derivatives are $2$ and $3$; on the
      other, $4$ and $-1$. What is the total derivative?
  options:
    - id: a
      text: {es: $-24$, en: $-24$}
      feedback:
        es: Solo se multiplica dentro de cada camino.
        en: You multiply only within a path.
    - id: b
      text: {es: $8$, en: $8$}
      feedback:
        es: Dentro de un camino no se suma.
        en: Within a path you do not add.
      misconception: derivatives-links-added
    - id: c
      text: {es: $2$, en: $2$}
    - id: d
      text: {es: $6$, en: $6$}
      feedback:
        es: El segundo camino también cuenta.
        en: The second path counts too.
  answer: c
  hints:
    - es: Resuelve cada camino por separado.
      en: Do each path by itself.
  solution:
    es: $2 \cdot 3 + 4 \cdot (-1) = 2$.
    en: $2 \cdot 3 + 4 \cdot (-1) = 2$.

- id: derivatives-which-weight
  skills: [chain-rule]
  prompt:
    es: >-
      Sea $y$ la sigmoide de $4 w_1 + w_2$. ¿Qué influye más en $y$: un cambio pequeño en $w_1$
      o el mismo en $w_2$?
    en: >-
      Let $y$ be the sigmoid of $4 w_1 + w_2$. Which moves $y$ more: a small change in $w_1$,
      or the same change in $w_2$?
  options:
    - id: a
      text:
        es: Los dos igual, pues comparten sigmoide
        en: Both alike, as they share the sigmoid
      feedback:
        es: Comparten un eslabón, pero el otro es distinto.
        en: They share one link, but the other differs.
      misconception: derivatives-link-dropped
    - id: b
      text:
        es: El del peso que sea mayor
        en: That in whichever weight is larger
      feedback:
        es: Cuenta el factor que acompaña al peso, no su valor.
        en: What counts is the factor beside the weight, not its value.
      misconception: derivatives-wrong-variable
    - id: c
      text:
        es: El de $w_1$, dieciséis veces más
        en: That in $w_1$, sixteen times as much
      feedback:
        es: El $4$ aparece una sola vez en la cadena.
        en: The $4$ appears only once in the chain.
    - id: d
      text:
        es: El de $w_1$, cuatro veces más
        en: That in $w_1$, four times as much
  answer: d
  hints:
    - {es: Escribe las dos cadenas., en: Write out both chains.}
  solution:
    es: >-
      La pendiente de la sigmoide es común. Se multiplica por $4$ en un caso y por $1$ en el otro.
    en: >-
      The sigmoid’s slope is common to both. It is multiplied by $4$ in one case and by $1$ in
      the other.
