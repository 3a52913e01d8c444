- id: logic-exactly-at-threshold
  skills: [threshold-unit]
  prompt:
    es: Una unidad tiene pesos $(3;\ {-1};\ {-2})$ y umbral $2$. Recibe $x = (1;\ 1;\ 0)$. ¿Cuál es su salida?
    en: A unit has weights $(3,\ {-1},\ {-2})$ and threshold $2$. It receives $x = (1,\ 1,\ 0)$. What is its output?
  options:
    - id: not-above
      text: {es: '$0$, porque $v = 2$', en: '$0$, because $v = 2$'}
      feedback: {es: 'La suma está bien, pero no hace falta superar el umbral.', en: 'The sum is right, but the threshold need not be passed.'}
      misconception: threshold-must-be-exceeded
    - id: all-weights
      text: {es: '$0$, porque $v = 0$', en: '$0$, because $v = 0$'}
      feedback: {es: La tercera entrada está inactiva y su peso no cuenta., en: 'The third input is inactive, so its weight does not count.'}
      misconception: inactive-input-counted
    - id: fires
      text: {es: '$1$, porque $v = 2$', en: '$1$, because $v = 2$'}
      feedback: {es: Alcanza justo el umbral., en: It just reaches the threshold.}
    - id: unsigned
      text: {es: '$1$, porque $v = 4$', en: '$1$, because $v = 4$'}
      feedback: {es: La segunda entrada inhibe y su peso resta., en: 'The second input inhibits, so its weight subtracts.'}
      misconception: weight-sign-ignored
  answer: fires
  hints: [{es: Suma solo los pesos de las entradas activas., en: Add only the weights of the active inputs.}]
  solution: {es: '$v = 3 - 1 = 2$. Como $2 \ge 2$, la unidad dispara.', en: '$v = 3 - 1 = 2$. Since $2 \ge 2$, the unit fires.'}

- id: logic-veto
  skills: [threshold-unit]
  prompt:
    es: Una unidad de umbral $2$ tiene dos entradas de peso $2$. Agregas una tercera que, al activarse, debe impedir siempre el disparo. ¿Cuál de estos pesos sirve?
    en: A unit with threshold $2$ has two inputs of weight $2$. You add a third which, when active, must always stop it firing. Which of these weights will do?
  options:
    - id: zero
      text: {es: $0$, en: $0$}
      feedback: {es: 'Un peso cero no bloquea nada: la unidad ignora esa entrada.', en: 'A zero weight blocks nothing: the unit ignores that input.'}
    - id: one
      text: {es: $-1$, en: $-1$}
      feedback: {es: 'Frena a una entrada sola, pero con las dos queda $v = 3$.', en: 'It stops one input alone, but with both it leaves $v = 3$.'}
    - id: two
      text: {es: $-2$, en: $-2$}
      feedback: {es: 'Con las tres activas queda $v = 2$, que todavía dispara.', en: 'With all three active it leaves $v = 2$, which still fires.'}
      misconception: threshold-must-be-exceeded
    - id: three
      text: {es: $-3$, en: $-3$}
      feedback: {es: Vence a las otras dos juntas., en: It outvotes the other two together.}
  answer: three
  hints: [{es: 'Piensa en el peor caso, con las tres entradas activas.', en: 'Think of the worst case, with all three inputs active.'}]
  solution:
    es: En el peor caso $v = 4 + w_3$, y debe quedar por debajo de $2$. Hace falta $w_3 < -2$.
    en: In the worst case $v = 4 + w_3$, which has to be below $2$. That takes $w_3 < -2$.

- id: logic-lower-the-threshold
  skills: [logic-gates]
  prompt:
    es: Una unidad con pesos $(1;\ 1)$ y umbral $2$ calcula AND. Bajas el umbral a $1$. ¿Qué calcula ahora?
    en: A unit with weights $(1,\ 1)$ and threshold $2$ computes AND. You lower the threshold to $1$. What does it compute now?
  options:
    - id: and
      text: {es: AND, en: AND}
      feedback: {es: 'Una sola entrada da $v = 1$, y ahora eso alcanza.', en: 'One input alone gives $v = 1$, and that is now enough.'}
      misconception: threshold-must-be-exceeded
    - id: or
      text: {es: OR, en: OR}
      feedback: {es: Basta con una entrada., en: One input is enough.}
    - id: xor
      text: {es: XOR, en: XOR}
      feedback: {es: 'Con las dos activas, $v = 2$ también alcanza el umbral.', en: 'With both active, $v = 2$ reaches the threshold too.'}
      misconception: or-is-exclusive
    - id: nand
      text: {es: NAND, en: NAND}
      feedback: {es: Bajar el umbral nunca apaga una fila que ya disparaba., en: Lowering the threshold never silences a row that was firing.}
  answer: or
  hints: [{es: 'Las entradas netas siguen siendo $0$, $1$, $1$ y $2$.', en: 'The net inputs are still $0$, $1$, $1$ and $2$.'}]
  solution:
    es: Las tres filas con alguna entrada activa alcanzan el umbral $1$. Es OR.
    en: All three rows with an active input reach a threshold of $1$. That is OR.

- id: logic-another-and
  skills: [logic-gates]
  prompt: {es: 'Con umbral $5$, ¿qué pesos calculan AND?', en: 'With a threshold of $5$, which weights compute AND?'}
  options:
    - id: ones
      text: {es: $1$ y $1$, en: $1$ and $1$}
      feedback: {es: Servían con umbral $2$. Con $5$ la unidad no dispara nunca., en: They worked with a threshold of $2$. With $5$ the unit never fires.}
    - id: uneven
      text: {es: $2$ y $4$, en: $2$ and $4$}
      feedback: {es: No hace falta que sean iguales., en: They need not be equal.}
    - id: fives
      text: {es: $5$ y $5$, en: $5$ and $5$}
      feedback: {es: Cada entrada bastaría por sí sola., en: Either input would be enough alone.}
      misconception: and-or-swapped
    - id: one-strong
      text: {es: $6$ y $3$, en: $6$ and $3$}
      feedback: {es: La primera entrada dispararía sin la segunda., en: The first input would fire it without the second.}
  answer: uneven
  hints: [{es: Revisa también las filas en que no debe disparar., en: Check the rows where it should stay silent as well.}]
  solution:
    es: Ni $2$ ni $4$ alcanzan $5$, pero su suma, $6$, sí. Eso es todo lo que pide AND.
    en: Neither $2$ nor $4$ reaches $5$, but their sum, $6$, does. That is all that AND asks.

- id: logic-not-gate
  skills: [logic-gates]
  prompt:
    es: Quieres una compuerta NOT, con una sola entrada, que dé $1$ cuando $x = 0$ y $0$ cuando $x = 1$. ¿Qué unidad sirve?
    en: You want a NOT gate, with one input, that gives $1$ when $x = 0$ and $0$ when $x = 1$. Which unit will do?
  options:
    - id: positive-threshold
      text: {es: Peso $-2$ y umbral $2$, en: 'Weight $-2$, threshold $2$'}
      feedback: {es: 'Con $x = 0$ la suma es $0$, que no alcanza $2$. No dispara nunca.', en: 'With $x = 0$ the sum is $0$, short of $2$. It never fires.'}
    - id: zero-threshold
      text: {es: Peso $-1$ y umbral $0$, en: 'Weight $-1$, threshold $0$'}
      feedback: {es: 'Dispara en reposo, y la entrada la apaga.', en: 'It fires at rest, and the input turns it off.'}
    - id: both-negative
      text: {es: Peso $-1$ y umbral $-1$, en: 'Weight $-1$, threshold $-1$'}
      feedback: {es: 'Con $x = 1$ la suma es $-1$, que alcanza el umbral. Dispara siempre.', en: 'With $x = 1$ the sum is $-1$, which reaches the threshold. It always fires.'}
      misconception: threshold-must-be-exceeded
    - id: positive-weight
      text: {es: Peso $1$ y umbral $0$, en: 'Weight $1$, threshold $0$'}
      feedback: {es: Un peso positivo no puede apagar la unidad., en: A positive weight cannot turn the unit off.}
  answer: zero-threshold
  hints: [{es: 'Con $x = 0$ la entrada neta es cero, sea cual sea el peso.', en: 'With $x = 0$ the net input is zero, whatever the weight.'}]
  solution:
    es: Hace falta $0 \ge \theta$ y $w < \theta$. El peso $-1$ con umbral $0$ cumple las dos condiciones.
    en: We need $0 \ge \theta$ and $w < \theta$. A weight of $-1$ with a threshold of $0$ meets both.

- id: logic-scale-everything
  skills: [logic-gates]
  prompt:
    es: Multiplicas por $10$ los pesos y el umbral de una unidad que calcula AND. ¿Qué obtienes?
    en: You multiply by $10$ both the weights and the threshold of a unit that computes AND. What do you get?
  options:
    - id: or
      text: {es: Una compuerta OR, en: An OR gate}
      feedback: {es: 'Los pesos son mayores, pero el umbral creció en la misma proporción.', en: 'The weights are larger, but the threshold has grown in proportion.'}
    - id: same
      text: {es: La misma compuerta AND, en: The same AND gate}
      feedback: {es: Ninguna comparación cambia., en: No comparison changes.}
    - id: louder
      text: {es: Un AND cuya salida vale $10$, en: An AND whose output is $10$}
      feedback: {es: Crece la entrada neta; la salida sigue siendo $0$ o $1$., en: The net input grows; the output is still $0$ or $1$.}
    - id: silent
      text: {es: Una unidad que nunca dispara, en: A unit that never fires}
      feedback: {es: Eso pasaría si solo multiplicaras el umbral., en: That would happen if you multiplied only the threshold.}
  answer: same
  hints: [{es: 'Prueba con pesos $10$ y $10$, y umbral $20$.', en: 'Try weights $10$ and $10$, with a threshold of $20$.'}]
  solution:
    es: $10v \ge 10\theta$ equivale a $v \ge \theta$. Lo que define la compuerta es la proporción entre los pesos y el umbral.
    en: $10v \ge 10\theta$ is the same as $v \ge \theta$. What makes the gate is the proportion between weights and threshold.

- id: logic-why-xor-fails
  skills: [xor-network]
  prompt: {es: '¿Por qué una sola unidad de umbral $2$ no puede calcular XOR?', en: 'Why can a single unit with threshold $2$ not compute XOR?'}
  options:
    - id: whole-weights
      text: {es: Porque XOR necesita pesos que no sean enteros, en: Because XOR needs weights that are not whole numbers}
      feedback: {es: Los decimales tampoco sirven. Prueba con cualquier par de pesos que basten por separado., en: Fractions do no better. Try any two weights that are each enough alone.}
      misconception: xor-needs-better-weights
    - id: both
      text: {es: 'Porque si cada entrada basta, las dos juntas también', en: 'Because if each input is enough, so are both'}
      feedback: {es: Las filas se contradicen., en: The rows contradict one another.}
    - id: low-threshold
      text: {es: Porque $2$ es un umbral demasiado bajo para las dos entradas, en: Because $2$ is too low a threshold for two inputs}
      feedback: {es: 'Al subirlo, las filas con una sola entrada se apagan antes que la fila con las dos.', en: 'As you raise it, the one-input rows go silent before the two-input row does.'}
      misconception: xor-needs-better-weights
    - id: no-inhibition
      text: {es: Porque una unidad no admite pesos negativos, en: Because a unit cannot have negative weights}
      feedback: {es: 'Sí los admite, pero una entrada con peso negativo no podría hacerla disparar sola.', en: 'It can, but an input with a negative weight could not fire it alone.'}
  answer: both
  hints: [{es: '¿Cuánto debe valer cada peso, como mínimo? ¿Y su suma?', en: 'What is the least that each weight can be? And their sum?'}]
  solution:
    es: XOR pide $w_1 \ge 2$ y $w_2 \ge 2$, pero también $w_1 + w_2 < 2$. No hay números que cumplan las tres condiciones.
    en: XOR asks for $w_1 \ge 2$ and $w_2 \ge 2$, but also for $w_1 + w_2 < 2$. No numbers meet all three.

- id: logic-what-the-output-sees
  skills: [xor-network]
  prompt:
    es: Una red con umbrales de $2$ recibe $x = (1;\ 0)$. Sus dos unidades ocultas tienen entradas netas $-1$ y $3$. ¿Qué valores le llegan a la unidad de salida?
    en: A network with thresholds of $2$ receives $x = (1,\ 0)$. Its two hidden units have net inputs $-1$ and $3$. Which values reach the output unit?
  options:
    - id: nets
      text: {es: $-1$ y $3$, en: $-1$ and $3$}
      feedback: {es: Las entradas netas no salen de sus unidades., en: Net inputs never leave their units.}
      misconception: net-passed-on
    - id: inputs
      text: {es: $1$ y $0$, en: $1$ and $0$}
      feedback: {es: 'Esas son las entradas de la red, que solo llegan a la capa oculta.', en: 'Those are the network’s inputs, which go only as far as the hidden layer.'}
      misconception: hidden-layer-skipped
    - id: outputs
      text: {es: $0$ y $1$, en: $0$ and $1$}
      feedback: {es: Solo dispara la segunda., en: Only the second fires.}
    - id: clipped
      text: {es: $0$ y $3$, en: $0$ and $3$}
      feedback: {es: 'Una unidad que dispara envía siempre lo mismo, por mucho que supere el umbral.', en: 'A unit that fires always sends the same signal, however far past its threshold it is.'}
  answer: outputs
  hints: [{es: Decide primero si dispara cada unidad oculta., en: First decide whether each hidden unit fires.}]
  solution:
    es: Como $-1 < 2$ y $3 \ge 2$, las unidades ocultas envían $0$ y $1$.
    en: Since $-1 < 2$ and $3 \ge 2$, the hidden units send $0$ and $1$.

- id: logic-cut-wire
  skills: [xor-network]
  prompt:
    es: En una red XOR, $h_1$ detecta «solo $x_1$», $h_2$ detecta «solo $x_2$» y la salida es un OR. Se corta el cable entre $h_2$ y la salida. ¿Cuándo responde $1$ la red?
    en: In an XOR network, $h_1$ detects “$x_1$ alone”, $h_2$ detects “$x_2$ alone”, and the output is an OR. The wire from $h_2$ to the output is cut. When does the network answer $1$?
  options:
    - id: never
      text: {es: En ninguna de las cuatro filas, en: In none of the four rows}
      feedback: {es: A un OR le basta con una de sus entradas., en: An OR needs only one of its inputs.}
      misconception: and-or-swapped
    - id: first-alone
      text: {es: Solo con $x_1 = 1$ y $x_2 = 0$, en: Only for $x_1 = 1$ and $x_2 = 0$}
      feedback: {es: La salida ya solo repite a $h_1$., en: The output now just repeats $h_1$.}
    - id: first
      text: {es: Siempre que $x_1 = 1$, en: Whenever $x_1 = 1$}
      feedback: {es: 'La entrada $x_2$ sigue conectada a $h_1$, y la inhibe.', en: 'Input $x_2$ is still wired to $h_1$, and inhibits it.'}
      misconception: hidden-layer-skipped
    - id: unchanged
      text: {es: En las mismas dos filas que antes, en: In the same two rows as before}
      feedback: {es: 'Cada detector cubre una fila distinta, y ninguno reemplaza al otro.', en: 'Each detector covers a different row, and neither stands in for the other.'}
  answer: first-alone
  hints: [{es: '¿En qué filas dispara la unidad que sigue conectada?', en: 'In which rows does the unit that is still connected fire?'}]
  solution:
    es: La salida copia a $h_1$, que dispara solo con $x_1$ activa y $x_2$ inactiva. La red queda reducida a un AND-NOT.
    en: The output copies $h_1$, which fires only with $x_1$ active and $x_2$ inactive. The network is reduced to an AND-NOT.

- id: logic-xor-from-gates
  skills: [xor-network]
  prompt:
    es: En una capa oculta, $h_1$ calcula OR y $h_2$ calcula NAND de las dos entradas. ¿Qué compuerta debe ser la unidad de salida para obtener XOR?
    en: In a hidden layer, $h_1$ computes the OR and $h_2$ the NAND of the two inputs. Which gate must the output unit be to give XOR?
  options:
    - id: or
      text: {es: OR, en: OR}
      feedback: {es: 'En todas las filas dispara al menos una de las dos, así que daría siempre $1$.', en: 'At least one of the two fires in every row, so it would always give $1$.'}
    - id: and
      text: {es: AND, en: AND}
      feedback: {es: «Al menos una» y «no ambas»., en: “At least one” and “not both”.}
    - id: nand
      text: {es: NAND, en: NAND}
      feedback: {es: 'Daría $1$ cuando las entradas son iguales, lo contrario de XOR.', en: 'It would give $1$ when the inputs are equal, the opposite of XOR.'}
    - id: and-not
      text: {es: AND-NOT, en: AND-NOT}
      feedback: {es: Serviría si $h_2$ fuera AND. Aquí $h_2$ ya viene negada., en: That would work if $h_2$ were an AND. Here $h_2$ is negated already.}
  answer: and
  hints: [{es: Escribe $h_1$ y $h_2$ para las cuatro filas., en: Write out $h_1$ and $h_2$ for the four rows.}]
  solution:
    es: OR da $(0;\ 1;\ 1;\ 1)$ y NAND da $(1;\ 1;\ 1;\ 0)$. Las dos valen $1$ justo en las filas de XOR, así que se combinan con AND.
    en: OR gives $(0,\ 1,\ 1,\ 1)$ and NAND gives $(1,\ 1,\ 1,\ 0)$. Both are $1$ in exactly the rows of XOR, so they are combined with AND.

- id: logic-before
  skills: [logic-gates]
  use: before
  prompt:
    es: >-
      Una unidad con dos entradas de $0$ o $1$ dispara si su suma ponderada alcanza el umbral.
      Los dos pesos valen $3$ y el umbral es $5$. ¿Qué función calcula?
    en: >-
      A unit with two inputs of $0$ or $1$ fires if its weighted sum reaches the threshold. Both
      weights are $3$ and the threshold is $5$. Which function does it compute?
  options:
    - id: a
      text: {es: OR, en: OR}
      feedback:
        es: Una sola entrada aporta $3$, y no alcanza.
        en: One input alone gives $3$, which falls short.
      misconception: and-or-swapped
    - id: b
      text: {es: XOR, en: XOR}
      feedback:
        es: Con las dos entradas activas también dispara.
        en: It fires with both inputs active as well.
      misconception: or-is-exclusive
    - id: c
      text: {es: AND, en: AND}
    - id: d
      text: {es: NAND, en: NAND}
      feedback:
        es: Sin entradas activas, la suma es $0$ y no dispara.
        en: With no input active, the sum is $0$ and it does not fire.
  answer: c
  solution:
    es: Una entrada da $3$ y las dos dan $6$. Solo las dos juntas alcanzan $5$.
    en: One input gives $3$ and both give $6$. Only both together reach $5$.

- id: logic-after
  skills: [logic-gates]
  use: after
  prompt:
    es: >-
      Una unidad con dos entradas de $0$ o $1$ dispara si su suma ponderada alcanza el umbral.
      Los dos pesos valen $5$ y el umbral es $3$. ¿Qué función calcula?
    en: >-
      A unit with two inputs of $0$ or $1$ fires if its weighted sum reaches the threshold. Both
      weights are $5$ and the threshold is $3$. Which function does it compute?
  options:
    - id: a
      text: {es: AND, en: AND}
      feedback:
        es: Una sola entrada aporta $5$, y ya alcanza.
        en: One input alone gives $5$, which is enough.
      misconception: and-or-swapped
    - id: b
      text: {es: OR, en: OR}
    - id: c
      text: {es: XOR, en: XOR}
      feedback:
        es: Con las dos entradas activas también dispara.
        en: It fires with both inputs active as well.
      misconception: or-is-exclusive
    - id: d
      text: {es: NAND, en: NAND}
      feedback:
        es: Sin entradas activas, la suma es $0$ y no dispara.
        en: With no input active, the sum is $0$ and it does not fire.
  answer: b
  solution:
    es: Una entrada da $5$ y las dos dan $10$. Basta al menos una para alcanzar $3$.
    en: >-
      One input gives $5$ and both give $10$. At least one is all it takes to reach $3$.
