- id: variation-cut-off-by-one
  skill: crossover
  title: {es: Corta un gen antes, en: Cuts one gene early}
  feedback:
    es: >-
      Cortaste antes de ese gen, no después. Cuenta cuántos quedan a la izquierda.
    en: >-
      You cut before that gene, not after it. Count how many are left of the cut.
  remedy:
    es: >-
      «Tras el gen $k$» deja $k$ genes a la izquierda. Tras el gen 2, `11111` y `00000` dan
      `11000` y `00111`.
    en: >-
      "After gene $k$" leaves $k$ genes on the left. After gene 2, `11111` and `00000` give
      `11000` and `00111`.

- id: variation-second-cut-ignored
  skill: crossover
  title:
    es: No vuelve al primer progenitor tras el segundo corte
    en: Does not switch back at the second cut
  feedback:
    es: >-
      Intercambiaste todo desde el primer corte. ¿Qué debe pasar en el segundo?
    en: >-
      You swapped everything from the first cut on. What should happen at the second?
  remedy:
    es: >-
      En cada corte se cambia de progenitor, así que solo viaja el tramo central: `11|11|11`
      y `00|00|00` dan `110011` y `001100`.
    en: >-
      The parent changes at every cut, so only the middle stretch moves: `11|11|11` and `00|00|00`
      give `110011` and `001100`.

- id: variation-mask-reversed
  skill: crossover
  title:
    es: Lee la máscara al revés
    en: Reads the mask the wrong way round
  feedback:
    es: >-
      Los genes están bien repartidos, pero revisa a quién copia el primer hijo donde hay un
      1.
    en: The genes are well dealt, but check whom the first child copies at a 1.
  remedy:
    es: >-
      Para el primer hijo, 1 significa A y 0 significa B. Con A = `1111`, B = `0000` y la máscara
      `1010`, ese hijo es `1010`.
    en: >-
      For the first child, 1 means A and 0 means B. With A = `1111`, B = `0000` and the mask
      `1010`, that child is `1010`.

- id: variation-rate-per-individual
  skill: mutation
  title:
    es: Aplica la tasa por individuo y no por gen
    en: Applies the rate to individuals, not genes
  feedback:
    es: Trataste al cromosoma como si tuviera un solo sorteo. ¿Cuántos tiene?
    en: >-
      You treated the chromosome as if it had a single draw. How many does it have?
  remedy:
    es: >-
      Cada gen tiene su sorteo. Diez hijos de 20 genes son 200 sorteos: con $p_m = 0.01$ se
      esperan 2 mutaciones, no $0.1$.
    en: >-
      Every gene has its own draw. Ten children of 20 genes make 200 draws: at $p_m = 0.01$,
      expect 2 mutations, not $0.1$.

- id: variation-draw-reversed
  skill: mutation
  title:
    es: Muta los genes cuyo sorteo supera la tasa
    en: Mutates the genes whose draw exceeds the rate
  feedback:
    es: >-
      Mutaste justo los genes que debían quedarse. Revisa el sentido de la comparación.
    en: >-
      You mutated just the genes that should have stayed. Check which way the comparison goes.
  remedy:
    es: >-
      Un gen muta si $r < p_m$, para que una tasa pequeña dé pocas mutaciones. Con $p_m = 0.1$,
      muta con $r = 0.04$ y no con $r = 0.7$.
    en: >-
      A gene mutates if $r < p_m$, so that a small rate gives few mutations. At $p_m = 0.1$
      it mutates on $r = 0.04$ and not on $r = 0.7$.

- id: variation-noise-replaces
  skill: mutation
  title:
    es: Sustituye el gen por el ruido
    en: Replaces the gene with the noise
  feedback:
    es: Elegiste bien los genes, pero su valor anterior desapareció.
    en: You chose the right genes, but their old values have vanished.
  remedy:
    es: >-
      El ruido se **suma**, para buscar cerca de lo que ya funciona. El gen $3.2$ con ruido
      $-0.3$ pasa a $2.9$.
    en: >-
      Noise is **added**, so as to search near what already works. The gene $3.2$ with noise
      $-0.3$ becomes $2.9$.

- id: variation-schedule-reversed
  skill: mutation
  title:
    es: Recorre la tasa en sentido contrario
    en: Runs the schedule backwards
  feedback:
    es: Esa sería la tasa si fuera creciente. ¿En qué valor empieza esta?
    en: That would be the rate if it were rising. Where does this one start?
  remedy:
    es: >-
      Una tasa decreciente parte del máximo. De $0.3$ a $0.1$, al 25 % del camino ha bajado
      $0.05$ y vale $0.25$.
    en: >-
      A falling rate starts at its highest. From $0.3$ to $0.1$, a quarter of the way along
      it has dropped by $0.05$, to $0.25$.

- id: variation-crossover-invents
  skill: premature-convergence
  title:
    es: Cree que el cruce crea valores nuevos
    en: Thinks that crossover makes new values
  feedback:
    es: >-
      Eso necesita un bit que nadie tiene en esa posición. Mira la población por columnas.
    en: >-
      That needs a bit that nobody has at that position. Look at the population by columns.
  remedy:
    es: >-
      El cruce solo copia, posición por posición. Con `100` y `010` puede salir `110`, pero
      nunca algo que termine en 1.
    en: >-
      Crossover only copies, position by position. `100` and `010` can give `110`, but never
      anything that ends in 1.

- id: variation-best-is-ceiling
  skill: premature-convergence
  title:
    es: Cree que el cruce no supera al mejor
    en: Thinks that crossover cannot beat the best
  feedback:
    es: Ese es el mejor de ahora. ¿Tienen los otros algún 1 que a él le falte?
    en: That is the present best. Do the others have a 1 that it lacks?
  remedy:
    es: >-
      Un individuo mediocre puede aportar un gen valioso: `110` y `001`, cortados tras el gen
      2, dan `111`.
    en: >-
      A mediocre individual may hold a valuable gene: `110` and `001`, cut after gene 2, give
      `111`.
