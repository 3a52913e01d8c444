- id: threshold-must-be-exceeded
  skill: threshold-unit
  title: {es: Cree que hay que superar el umbral, en: Thinks the threshold must be exceeded}
  feedback:
    es: Revisa qué hace una unidad cuando su entrada neta es exactamente igual al umbral.
    en: Check what a unit does when its net input is exactly equal to the threshold.
  remedy:
    es: El umbral es como la nota mínima para aprobar, y quien saca justo esa nota aprueba. La regla es $v \ge \theta$. La compuerta AND con pesos $1$ y $1$ y umbral $2$ depende de eso, porque su suma nunca pasa de $2$.
    en: A threshold is like a pass mark, and whoever scores exactly that mark passes. The rule is $v \ge \theta$. The AND gate with weights $1$ and $1$ and threshold $2$ depends on it, since its sum never goes above $2$.
- id: inactive-input-counted
  skill: threshold-unit
  title: {es: Suma los pesos de entradas inactivas, en: Adds the weights of inactive inputs}
  feedback:
    es: Sumaste todos los pesos, también los de las entradas que valen cero.
    en: You have added every weight, even those whose inputs are zero.
  remedy:
    es: Un peso solo actúa cuando le llega señal, pues $w \cdot 0 = 0$. Tacha primero los pesos de las entradas inactivas y suma el resto. Con pesos $3$, $5$ y $-1$ y entradas $1$, $0$ y $1$, queda $v = 3 - 1 = 2$.
    en: A weight acts only when a signal reaches it, since $w \cdot 0 = 0$. First cross out the weights of the inactive inputs, then add the rest. With weights $3$, $5$ and $-1$ and inputs $1$, $0$ and $1$, you get $v = 3 - 1 = 2$.
- id: and-or-swapped
  skill: logic-gates
  title: {es: Intercambia AND y OR, en: Swaps AND and OR}
  feedback:
    es: Parece que intercambiaste «las dos» y «al menos una». Fíjate en las filas con una sola entrada activa.
    en: You seem to have swapped “both” and “at least one”. Look at the rows with just one input active.
  remedy:
    es: AND es exigente, como dos interruptores en serie, y da $1$ en una sola fila. OR es tolerante, como dos en paralelo, y da $1$ en tres. NAND y NOR son sus contrarios, fila por fila. Para distinguirlas, pregunta qué pasa con una sola entrada activa.
    en: AND is strict, like two switches in series, and gives $1$ in one row only. OR is lenient, like two in parallel, and gives $1$ in three. NAND and NOR are their opposites, row by row. To tell them apart, ask what happens with just one input active.
- id: or-is-exclusive
  skill: logic-gates
  title: {es: Confunde OR con XOR, en: Confuses OR with XOR}
  feedback:
    es: OR y XOR se diferencian en una sola fila. Revisa la que tiene las dos entradas activas.
    en: OR and XOR differ in just one row. Check the one with both inputs active.
  remedy:
    es: En «café o té» se elige solo uno, y eso es XOR. En «la sirena suena si hay humo o calor», nadie espera que calle cuando hay ambos, y eso es OR. Con las dos entradas activas, OR da $1$ y XOR da $0$.
    en: In “tea or coffee” you get only one, and that is XOR. In “the siren sounds for smoke or heat”, nobody expects silence when there are both, and that is OR. With both inputs active, OR gives $1$ and XOR gives $0$.
- id: net-passed-on
  skill: xor-network
  title: {es: Pasa la entrada neta a la capa siguiente, en: Passes the net input to the next layer}
  feedback:
    es: Le pasaste a la unidad de salida las entradas netas de la capa oculta. Antes hay que aplicarles el umbral.
    en: You fed the output unit the hidden layer’s net inputs. The threshold has to be applied to them first.
  remedy:
    es: La entrada neta se queda dentro de la unidad, y por el cable solo viaja un $0$ o un $1$. Con umbral $2$, una unidad con $v = 5$ envía $1$, y una con $v = -3$ envía $0$. Anota las salidas de una capa antes de empezar la siguiente.
    en: The net input stays inside the unit; only a $0$ or a $1$ goes down the wire. With a threshold of $2$, a unit with $v = 5$ sends $1$, and one with $v = -3$ sends $0$. Write down one layer’s outputs before you start on the next.
- id: hidden-layer-skipped
  skill: xor-network
  title: {es: Aplica los pesos de salida a las entradas, en: Applies the output weights to the inputs}
  feedback:
    es: Aplicaste los pesos de salida a $x_1$ y $x_2$. Sigue los cables y mira de dónde vienen.
    en: You applied the output weights to $x_1$ and $x_2$. Follow the wires and see where they come from.
  remedy:
    es: La unidad de salida no está conectada a las entradas de la red. Sus entradas son $h_1$ y $h_2$. Calcula primero toda la capa oculta, tapa $x_1$ y $x_2$, y continúa solo con esos dos nuevos valores.
    en: The output unit is not wired to the network’s inputs. Its own inputs are $h_1$ and $h_2$. Work out the whole hidden layer first, cover up $x_1$ and $x_2$, and carry on with just those two new values.
- id: xor-needs-better-weights
  skill: xor-network
  title: {es: Cree que otros pesos lograrían XOR con una unidad, en: Thinks other weights would get XOR from one unit}
  feedback:
    es: No es cuestión de afinar los números. Escribe lo que exige cada una de las cuatro filas.
    en: It is not a matter of tuning the numbers. Write down what each of the four rows demands.
  remedy:
    es: XOR exige $0 < \theta$, $w_1 \ge \theta$, $w_2 \ge \theta$ y $w_1 + w_2 < \theta$. Las tres primeras dan $w_1 + w_2 \ge 2\theta > \theta$, que contradice la cuarta. El argumento vale para cualquier número, sea negativo, decimal o enorme.
    en: XOR demands $0 < \theta$, $w_1 \ge \theta$, $w_2 \ge \theta$ and $w_1 + w_2 < \theta$. The first three give $w_1 + w_2 \ge 2\theta > \theta$, which contradicts the fourth. The argument holds for any numbers, be they negative, fractional or huge.
