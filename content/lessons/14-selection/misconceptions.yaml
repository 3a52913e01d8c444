- id: selection-bits-reversed
  skill: gene-encoding
  title:
    es: Lee los bits al revés
    en: Reads the bits backwards
  feedback:
    es: >-
      Eso sale si el bit de la izquierda es el que menos vale. Revisa por qué extremo empiezan
      los valores.
    en: >-
      That comes of giving the leftmost bit the least value. Check at which end the place values
      begin.
  remedy:
    es: >-
      Como en decimal, la cifra de la izquierda es la que más vale. Escribe 1, 2, 4, 8… desde
      la **derecha**: `1101` es $8 + 4 + 1 = 13$.
    en: >-
      As in decimal, the leftmost digit is worth the most. Write 1, 2, 4, 8… from the **right**:
      `1101` is $8 + 4 + 1 = 13$.

- id: selection-codes-for-steps
  skill: gene-encoding
  title:
    es: Divide entre los códigos y no entre los pasos
    en: Divides by the codes, not the steps
  feedback:
    es: >-
      Dividiste el intervalo entre el número de códigos. ¿Llegaría así el último código al extremo
      superior?
    en: >-
      You divided the range by the number of codes. Would the last code then reach the upper
      end?
  remedy:
    es: >-
      Entre $2^L$ valores hay $2^L - 1$ pasos. Con dos bits de 0 a 30, los valores son 0, 10,
      20 y 30: el paso es $30/3$.
    en: >-
      Between $2^L$ values there are $2^L - 1$ steps. With two bits from 0 to 30 the values
      are 0, 10, 20 and 30, so the step is $30/3$.

- id: selection-low-dropped
  skill: gene-encoding
  title:
    es: Olvida el extremo inferior
    en: Forgets the lower end
  feedback:
    es: Calculaste cuánto avanza el código, pero no desde dónde.
    en: You found how far the code goes, but not where it starts.
  remedy:
    es: >-
      El código 0 representa $a$, no cero. De 50 a 80 con pasos de 10, $k = 2$ es $50 + 2 \cdot
      10 = 70$.
    en: >-
      Code 0 stands for $a$, not zero. From 50 to 80 in steps of 10, $k = 2$ is $50 + 2 \cdot
      10 = 70$.

- id: selection-bits-rounded-down
  skill: gene-encoding
  title:
    es: Redondea los bits hacia abajo
    en: Rounds the bits down
  feedback:
    es: 'Cuenta los pasos que dan esos bits: ¿alcanzan?'
    en: Count the steps that those bits give. Are they enough?
  remedy:
    es: >-
      Los bits se redondean hacia arriba. Para 20 pasos, cuatro bits dan solo 15; hacen falta
      cinco, que dan 31.
    en: >-
      Bits are rounded up. For 20 steps, four bits give only 15; it takes five, which give 31.

- id: selection-gray-as-binary
  skill: gene-encoding
  title:
    es: Lee el código Gray como binario
    en: Reads Gray code as binary
  feedback:
    es: >-
      Sumaste los bits como si fueran binarios. En Gray no tienen un valor fijo.
    en: >-
      You added the bits up as if they were binary. In Gray code they have no fixed value.
  remedy:
    es: >-
      Convierte primero a binario. El Gray `110` da 1, luego $1 \oplus 1 = 0$ y luego $0 \oplus
      0 = 0$: es `100`, o sea 4 y no 6.
    en: >-
      Convert to binary first. Gray `110` gives 1, then $1 \oplus 1 = 0$, then $0 \oplus 0 =
      0$: that is `100`, so 4 and not 6.

- id: selection-gray-rules-swapped
  skill: gene-encoding
  title:
    es: Confunde los dos sentidos del código Gray
    en: Mixes up the two directions of Gray code
  feedback:
    es: >-
      Aplicaste la conversión del sentido contrario. Revisa con qué bit anterior haces el XOR.
    en: >-
      You applied the conversion for the other direction. Check which earlier bit goes into
      the XOR.
  remedy:
    es: >-
      En ambos sentidos, el bit anterior es siempre el **binario**. Hacia Gray está en el dato:
      `111` da `100`. Hacia binario es el que acabas de obtener: `111` da `101`.
    en: >-
      In both directions, the earlier bit is always the **binary** one. Going to Gray it is
      given: `111` becomes `100`. Going to binary it is the one you just found: `111` becomes
      `101`.

- id: selection-penalty-rewards
  skill: fitness
  title:
    es: Resta la penalización del costo
    en: Takes the penalty off the cost
  feedback:
    es: Con esa cuenta, incumplir reglas abarata el horario.
    en: By that reckoning, breaking rules makes a schedule cheaper.
  remedy:
    es: >-
      Una multa debe empeorar la solución, así que se **suma** al costo. Con 30 horas y dos
      faltas de 5, $c = 40$.
    en: >-
      A fine must make a solution worse, so it is **added** to the cost. With 30 hours and two
      faults at 5 each, $c = 40$.

- id: selection-penalty-once
  skill: fitness
  title:
    es: Cobra la penalización una sola vez
    en: Charges the penalty only once
  feedback:
    es: Contaste una sola multa. ¿Cuántas reglas se incumplen?
    en: You counted a single fine. How many rules are broken?
  remedy:
    es: >-
      Cada falta paga, para que corregir una ya mejore la nota. Con $P = 5$, tres faltas suman
      15 y dos suman 10.
    en: >-
      Every fault pays, so that mending one already improves the score. At $P = 5$, three faults
      add 15 and two add 10.

- id: selection-penalty-ignored
  skill: fitness
  title:
    es: Deja la penalización fuera de la aptitud
    en: Leaves the penalty out of the fitness
  feedback:
    es: Esa aptitud solo mira la duración. ¿Dónde quedaron las faltas?
    en: That fitness looks only at the duration. What became of the faults?
  remedy:
    es: >-
      El algoritmo solo conoce la aptitud: lo que no entra en ella no cuenta. Con 30 horas y
      20 de multa, $f = 100/50$, no $100/30$.
    en: >-
      The algorithm knows only the fitness, so whatever is left out of it does not count. With
      30 hours and 20 in fines, $f = 100/50$, not $100/30$.

- id: selection-cost-as-fitness
  skill: fitness
  title:
    es: Usa un costo o un error como aptitud
    en: Uses a cost or an error as fitness
  feedback:
    es: >-
      Así, la peor solución sale favorecida. ¿Aquí es mejor un número grande o uno pequeño?
    en: >-
      That favours the worst solution. Is a large number better here, or a small one?
  remedy:
    es: >-
      Un costo o un error se invierte antes de seleccionar. Los costos 2 y 8 dan aptitudes $1/2$
      y $1/8$, y sectores de $0.8$ y $0.2$: el barato se lleva el grande.
    en: >-
      Turn a cost or an error over before selecting. Costs of 2 and 8 give fitnesses of $1/2$
      and $1/8$, and slices of $0.8$ and $0.2$: the cheap one gets the large slice.

- id: selection-not-normalised
  skill: selection-chances
  title:
    es: No normaliza la ruleta
    en: Does not normalise the wheel
  feedback:
    es: >-
      Las proporciones están bien, pero suma tus valores: ¿pueden ser probabilidades?
    en: The proportions are right, but add up your values. Can they be chances?
  remedy:
    es: >-
      Divide cada valor entre la suma de todos. Con 2, 3 y 5, los sectores son $0.2$; $0.3$
      y $0.5$, que suman 1.
    en: >-
      Divide each value by the sum of them all. With 2, 3 and 5 the slices are $0.2$, $0.3$
      and $0.5$, which add up to 1.

- id: selection-equal-slices
  skill: selection-chances
  title:
    es: Da a todos la misma probabilidad
    en: Gives everyone the same chance
  feedback:
    es: >-
      Eso saldría si todos tuvieran la misma probabilidad. La selección favorece a algunos.
    en: >-
      That is what equal chances would give. Selection favours some over others.
  remedy:
    es: >-
      Sin ventaja no hay selección. Con aptitudes 1 y 3, la ruleta da al primero de 0 a $0.25$
      y al segundo el resto: un giro de $0.4$ elige al segundo.
    en: >-
      Without a bias there is no selection. With fitnesses of 1 and 3, the wheel gives the first
      0 to $0.25$ and the second the rest, so a spin of $0.4$ picks the second.

- id: selection-ranks-reversed
  skill: selection-chances
  title:
    es: Da el rango 1 al mejor
    en: Gives rank 1 to the best
  feedback:
    es: Numeraste como en un podio, y el mejor quedó con el sector más pequeño.
    en: >-
      You numbered them as on a podium, which leaves the best with the smallest slice.
  remedy:
    es: >-
      El rango hace de aptitud, así que el **peor** lleva el 1. Las aptitudes 7, 2 y 9 tienen
      rangos 2, 1 y 3.
    en: >-
      Rank stands in for fitness, so the **worst** gets 1. Fitnesses of 7, 2 and 9 have ranks
      2, 1 and 3.

- id: selection-chances-added
  skill: selection-chances
  title:
    es: Suma probabilidades de sorteos independientes
    en: Adds the chances of independent draws
  feedback:
    es: >-
      Sumaste la probabilidad de cada sorteo, y así cuentas de más los casos en que ocurre varias
      veces.
    en: >-
      You added up each draw's chance, which overcounts the cases where it happens more than
      once.
  remedy:
    es: >-
      Calcula la probabilidad de que no ocurra nunca, multiplicando. Con dos monedas, ninguna
      cara tiene $0.5^2 = 0.25$; al menos una, $0.75$ y no $0.5 + 0.5$.
    en: >-
      Multiply to get the chance that it never happens. With two coins, no heads has a chance
      of $0.5^2 = 0.25$; at least one has $0.75$, not $0.5 + 0.5$.
