- id: hopfield-self-connection
  skill: hopfield-storage
  title:
    es: Conecta cada unidad consigo misma
    en: Connects each unit to itself
  feedback:
    es: Parece que incluiste la conexión de una unidad consigo misma.
    en: You seem to have included the connection from a unit to itself.
  remedy:
    es: >-
      El producto $x_i x_i$ vale $1$ en cualquier patrón: no informa de nada, y haría que
      una unidad dañada votara por seguir igual. Por eso $w_{ii} = 0$.
    en: >-
      The product $x_i x_i$ is $1$ in any pattern: it tells nothing, and would make a damaged
      unit vote to stay as it is. So $w_{ii} = 0$.

- id: hopfield-overwrites
  skill: hopfield-storage
  title:
    es: Guarda solo el último patrón
    en: Keeps only the last pattern
  feedback:
    es: Esos pesos reflejan solo el último patrón. ¿Dónde quedó lo anterior?
    en: >-
      Those weights reflect only the last pattern. What became of what came before?
  remedy:
    es: >-
      Los aportes se acumulan. Si un peso valía $2$ y el patrón nuevo aporta $-1$, queda en
      $1$.
    en: >-
      The contributions pile up. If a weight was $2$ and the new pattern gives $-1$, it becomes
      $1$.

- id: hopfield-disagreement-ignored
  skill: hopfield-storage
  title:
    es: Cuenta los acuerdos e ignora los desacuerdos
    en: Counts agreements and ignores disagreements
  feedback:
    es: >-
      Contaste las veces que las unidades coinciden. ¿Qué aporta un patrón en el que difieren?
    en: >-
      You counted the times that the units agree. What does a pattern give when they differ?
  remedy:
    es: >-
      Un desacuerdo resta: $1 \cdot (-1) = -1$. Dos unidades que coinciden en un patrón y
      difieren en dos tienen peso $1 - 2 = -1$.
    en: >-
      A disagreement subtracts: $1 \cdot (-1) = -1$. Two units that agree in one pattern and
      differ in two have the weight $1 - 2 = -1$.

- id: hopfield-pairs-counted-twice
  skill: hopfield-storage
  title: {es: Cuenta cada par dos veces, en: Counts each pair twice}
  feedback:
    es: Contaste cada par de unidades en los dos sentidos.
    en: You counted each pair of units in both directions.
  remedy:
    es: >-
      $w_{12}$ y $w_{21}$ son una sola conexión. Tres unidades tienen tres pares: 1–2, 1–3
      y 2–3. Si recorres toda la matriz, divide entre dos.
    en: >-
      $w_{12}$ and $w_{21}$ are one connection. Three units have three pairs: 1–2, 1–3 and
      2–3. If you go over the whole matrix, divide by two.

- id: hopfield-energy-sign
  skill: hopfield-recall
  title:
    es: Olvida el signo menos de la energía
    en: Drops the minus sign of the energy
  feedback:
    es: La suma está bien. Revisa qué lleva delante en la fórmula de la energía.
    en: >-
      The sum is right. Check what stands before it in the formula for the energy.
  remedy:
    es: >-
      Un par conforme debe **bajar** la energía. Con $w_{12} = 2$ y ambas unidades en $+1$,
      el producto es $2$ y la energía, $-2$.
    en: >-
      A contented pair must **lower** the energy. With $w_{12} = 2$ and both units at $+1$,
      the product is $2$ and the energy $-2$.

- id: hopfield-stale-state
  skill: hopfield-recall
  title:
    es: Actualiza con el estado anterior
    en: Updates from the old state
  feedback:
    es: Usaste el estado inicial, pero una unidad ya había cambiado.
    en: You used the starting state, but one unit had already flipped.
  remedy:
    es: >-
      Cada cambio cuenta de inmediato. Si $s_1$ pasó de $-1$ a $+1$ y $w_{21} = 3$, la unidad
      2 recibe de ella $+3$, no $-3$.
    en: >-
      Each flip counts at once. If $s_1$ went from $-1$ to $+1$ and $w_{21} = 3$, unit 2 gets
      $+3$ from it, not $-3$.

- id: hopfield-energy-rises
  skill: hopfield-recall
  title:
    es: Cree que recuperar sube la energía
    en: Thinks that recall raises the energy
  feedback:
    es: >-
      Según tu respuesta, la energía subió. ¿Puede pasar eso al actualizar una unidad?
    en: By your answer, the energy went up. Can that happen when a unit updates?
  remedy:
    es: >-
      Un cambio siempre resta $2\,|v|$, sea cual sea el signo de $v$. Con $E = 1$ y $v = -3$,
      queda $E = -5$.
    en: >-
      A flip always takes off $2\,|v|$, whatever the sign of $v$. With $E = 1$ and $v = -3$,
      that leaves $E = -5$.

- id: hopfield-fall-halved
  skill: hopfield-recall
  title:
    es: Resta la entrada neta una sola vez
    en: Subtracts the net input only once
  feedback:
    es: >-
      La energía baja más que eso. Al invertirse, ¿cuánto cambia el estado de una unidad?
    en: >-
      The energy falls further than that. When a unit flips, by how much does its state change?
  remedy:
    es: >-
      De $-1$ a $+1$ hay dos pasos. Si $|v| = 3$, los términos de esa unidad pasan de $+3$
      a $-3$: la energía baja $6$.
    en: >-
      From $-1$ to $+1$ is two steps. If $|v| = 3$, the terms of that unit go from $+3$ to
      $-3$: the energy falls by $6$.

- id: hopfield-stop-is-success
  skill: hopfield-recall
  title:
    es: Confunde detenerse con acertar
    en: Takes stopping for being right
  feedback:
    es: >-
      Que la red se detenga solo dice que ningún cambio individual baja la energía.
    en: That the network stops says only that no single flip lowers the energy.
  remedy:
    es: >-
      Una pelota se detiene en el hoyo al que cae, aunque haya otro más hondo. El negativo
      de una letra guardada es estable, y no es esa letra.
    en: >-
      A ball stops in the hollow that it falls into, even if another is deeper. The negative
      of a stored letter is stable, and is not that letter.
