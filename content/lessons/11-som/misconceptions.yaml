- id: som-gaps-not-squared
  skill: som-winner
  title:
    es: Suma las diferencias sin elevarlas al cuadrado
    en: Adds the differences without squaring them
  feedback:
    es: >-
      Sumaste el tamaño de las diferencias tal cual. Falta hacerle algo a cada una antes de
      sumar.
    en: >-
      You added the sizes of the differences as they are. Each needs something done to it
      first.
  remedy:
    es: >-
      Resta, eleva al cuadrado y suma, en ese orden. Con diferencias $0.3$ y $-0.4$, sale
      $0.09 + 0.16 = 0.25$, no $0.7$.
    en: >-
      Subtract, square and add, in that order. Differences of $0.3$ and $-0.4$ give $0.09
      + 0.16 = 0.25$, not $0.7$.

- id: som-dot-product
  skill: som-winner
  title:
    es: Usa la suma ponderada como distancia
    en: Uses the weighted sum as a distance
  feedback:
    es: >-
      Multiplicaste pesos por entradas, como en un perceptrón. Aquí los pesos son un punto
      con el que se compara la entrada.
    en: >-
      You multiplied weights by inputs, as in a perceptron. Here the weights are a point to
      compare the input with.
  remedy:
    es: >-
      Una distancia debe dar cero cuando $w = x$. Si ambos valen $(1;\ 1)$, la suma ponderada
      da $2$, pero $\sum (x_i - w_i)^2$ da $0$.
    en: >-
      A distance must be zero when $w = x$. If both are $(1,\ 1)$, the weighted sum is $2$,
      but $\sum (x_i - w_i)^2$ is $0$.

- id: som-farthest-wins
  skill: som-winner
  title:
    es: Hace ganar a la unidad más lejana
    en: Lets the farthest unit win
  feedback:
    es: >-
      Elegiste el valor más alto. ¿Una distancia grande indica mucho parecido, o poco?
    en: >-
      You picked the highest value. Does a large distance mean much likeness, or little?
  remedy:
    es: >-
      Gana la unidad que mejor representa la entrada, es decir, la de **menor** distancia.
      Entre $0.05$ y $0.72$, gana la de $0.05$.
    en: >-
      The winner is the unit that best stands for the input: the one at the **least** distance.
      Between $0.05$ and $0.72$, it is the one at $0.05$.

- id: som-root-forgotten
  skill: som-winner
  title:
    es: Confunde la distancia con su cuadrado
    en: Takes the squared distance for the distance
  feedback:
    es: Ese valor todavía está al cuadrado.
    en: That value is still squared.
  remedy:
    es: >-
      Para elegir a la ganadora basta $D$, pero la distancia es $\sqrt{D}$. Si $D = 0.25$,
      la distancia es $0.5$.
    en: >-
      To pick the winner, $D$ is enough, but the distance is $\sqrt{D}$. If $D = 0.25$, the
      distance is $0.5$.

- id: som-moves-away
  skill: som-update
  title:
    es: Invierte la resta y aleja la unidad
    en: Reverses the difference and moves the unit away
  feedback:
    es: >-
      Tu unidad quedó más lejos de la entrada que antes. Revisa el orden de la resta y el
      signo del paso.
    en: >-
      Your unit ended up further from the input than before. Check the order of the subtraction
      and the sign of the step.
  remedy:
    es: >-
      La flecha que va de $w$ a $x$ es $x - w$: destino menos origen. Con $w = 0.2$, $x =
      0.6$ y $\eta = 0.5$, el peso sube a $0.4$. Al acercarse, siempre queda entre ambos.
    en: >-
      The arrow from $w$ to $x$ is $x - w$: end less start. With $w = 0.2$, $x = 0.6$ and
      $\eta = 0.5$, the weight rises to $0.4$. A step closer always lands between the two.

- id: som-rate-dropped
  skill: som-update
  title:
    es: Da el paso completo, sin la tasa
    en: Takes the whole step, without the rate
  feedback:
    es: >-
      Usaste la diferencia entera. ¿Qué factor dice qué parte de ella se recorre?
    en: You used the whole difference. Which factor says how much of it to go?
  remedy:
    es: >-
      Sin $\eta$, la unidad olvida todo lo anterior. Con $w = 0.2$, $x = 0.6$ y $\eta = 0.25$,
      recorre un cuarto de $0.4$ y llega a $0.3$.
    en: >-
      Without $\eta$, the unit forgets all that came before. With $w = 0.2$, $x = 0.6$ and
      $\eta = 0.25$, it goes a quarter of $0.4$ and reaches $0.3$.

- id: som-input-added
  skill: som-update
  title:
    es: Suma la entrada en vez de la diferencia
    en: Adds the input instead of the difference
  feedback:
    es: >-
      Sumaste una parte de la entrada, como en la regla de Hebb. Aquí importa cuánto falta
      para llegar a ella.
    en: >-
      You added a share of the input, as in the Hebb rule. What matters here is how far there
      is to go.
  remedy:
    es: >-
      Si $w$ ya es igual a $x$, no debe moverse. Sumar $\eta\, x$ lo haría crecer sin fin;
      sumar $\eta\,(x - w)$ lo deja quieto.
    en: >-
      If $w$ already equals $x$, it should not move. Adding $\eta\, x$ would make it grow
      without end; adding $\eta\,(x - w)$ leaves it still.

- id: som-distance-in-data
  skill: som-update
  title:
    es: Mide la vecindad entre los pesos
    en: Measures the neighbourhood between the weights
  feedback:
    es: >-
      Usaste la distancia entre los pesos. ¿En cuál de los dos espacios se decide quién es
      vecina?
    en: >-
      You used the distance between the weights. In which of the two spaces are neighbours
      decided?
  remedy:
    es: >-
      La vecindad se cuenta en casillas. Dos unidades contiguas en la malla tienen $r = 1$,
      aunque sus pesos estén en extremos opuestos de los datos.
    en: >-
      The neighbourhood is counted in cells. Two units side by side on the grid have $r =
      1$, even if their weights are at opposite ends of the data.

- id: som-half-dropped
  skill: som-update
  title:
    es: Olvida el 2 de la gaussiana
    en: Drops the 2 from the Gaussian
  feedback:
    es: Tu vecindad decae demasiado rápido. Revisa el denominador del exponente.
    en: >-
      Your neighbourhood fades too fast. Check the denominator of the exponent.
  remedy:
    es: >-
      El denominador es $2\sigma^2$. Con $r = 1$ y $\sigma = 1$, el exponente es $-0.5$ y
      $h = 0.607$.
    en: >-
      The denominator is $2\sigma^2$. With $r = 1$ and $\sigma = 1$, the exponent is $-0.5$
      and $h = 0.607$.

- id: som-neighbours-not-moved
  skill: som-update
  title:
    es: Solo mueve a la ganadora del mapa
    en: Moves only the winner of the map
  feedback:
    es: En un mapa, la ganadora no es la única que aprende.
    en: In a map, the winner is not the only unit that learns.
  remedy:
    es: >-
      Toda unidad con $h > 0$ se mueve; de ahí sale el orden del mapa. Con $\eta = 0.5$ y
      $h = 0.6$, una vecina recorre el 30 % de su camino hacia la entrada.
    en: >-
      Every unit with $h > 0$ moves, and that is where the order of the map comes from. With
      $\eta = 0.5$ and $h = 0.6$, a neighbour goes 30% of its way to the input.

- id: som-closeness-dropped
  skill: som-update
  title:
    es: Mueve a la vecina como si fuera la ganadora
    en: Moves a neighbour as if it had won
  feedback:
    es: >-
      Le diste a esta unidad la misma fracción que a la ganadora. Falta un factor.
    en: You gave this unit the same share as the winner. A factor is missing.
  remedy:
    es: >-
      Una vecina recorre la fracción $\eta\, h$, no $\eta$. Con $\eta = 0.4$ y $h = 0.5$,
      es $0.2$ del camino.
    en: >-
      A neighbour goes the share $\eta\, h$, not $\eta$. With $\eta = 0.4$ and $h = 0.5$,
      that is $0.2$ of the way.

- id: lvq-always-attracts
  skill: lvq-update
  title:
    es: Acerca al ganador aunque su clase sea otra
    en: Attracts the winner whatever its class
  feedback:
    es: Acercaste al ganador. Compara antes su clase con la del dato.
    en: >-
      You moved the winner closer. First compare its class with that of the input.
  remedy:
    es: >-
      Un ganador de otra clase invade terreno ajeno y debe retroceder. Con $w = 0.4$, $x =
      0.6$ y $\eta = 0.5$, pasa a $0.3$, no a $0.5$.
    en: >-
      A winner of another class is trespassing, and must back off. With $w = 0.4$, $x = 0.6$
      and $\eta = 0.5$, it goes to $0.3$, not $0.5$.

- id: lvq-own-class-moves
  skill: lvq-update
  title:
    es: Elige el prototipo por su clase
    en: Picks the prototype by its class
  feedback:
    es: Moviste el prototipo de la clase del dato. ¿Era ese el más cercano?
    en: >-
      You moved the prototype of the same class as the input. Was that the nearest?
  remedy:
    es: >-
      La distancia decide **quién** se mueve; la etiqueta, solo **hacia dónde**. Si un dato
      B cae más cerca del prototipo A, se aleja A y B queda quieto.
    en: >-
      Distance decides **who** moves; the label decides only **which way**. If a B input falls
      nearest to prototype A, then A backs away and B stays put.

- id: lvq-both-move
  skill: lvq-update
  title:
    es: Mueve más de un prototipo
    en: Moves more than one prototype
  feedback:
    es: Moviste más de un prototipo. ¿Cuántos aprenden de cada dato en LVQ?
    en: >-
      You moved more than one prototype. How many learn from each input in LVQ?
  remedy:
    es: >-
      En esta regla, LVQ1, solo cambia el ganador. Si gana A, los pesos de B se copian tal
      cual, sea cual sea la clase del dato.
    en: >-
      In this rule, LVQ1, only the winner changes. If A wins, copy the weights of B as they
      are, whatever the class of the input.
