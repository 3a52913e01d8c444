- id: vectors-pairs-added
  skill: dot-product
  title: {es: Suma las parejas, en: Adds the pairs}
  feedback:
    es: Sumaste las componentes de cada pareja. ¿Qué operación va primero?
    en: You added the components in each pair. Which operation comes first?
  remedy:
    es: 'Primero se multiplica: $(2;\ 3) \cdot (4;\ 5)$ es $8 + 15 = 23$.'
    en: 'Multiply first: $(2,\ 3) \cdot (4,\ 5)$ is $8 + 15 = 23$.'

- id: vectors-sign-lost
  skill: dot-product
  title:
    es: Pierde el signo de un producto
    en: Loses the sign of a product
  feedback:
    es: Un término negativo terminó sumando. Revisa los signos.
    en: A negative term has ended up adding. Check the signs.
  remedy:
    es: >-
      Signos iguales dan más; distintos, menos. $(2;\ {-3}) \cdot (1;\ 4)$ es $2 - 12 = -10$.
    en: >-
      Like signs give plus; unlike signs, minus. $(2,\ {-3}) \cdot (1,\ 4)$ is $2 - 12 = -10$.

- id: vectors-change-unweighted
  skill: dot-product
  title: {es: No pondera el cambio, en: Does not weight the change}
  feedback:
    es: Sumaste el cambio tal cual. ¿Por cuánto se multiplica esa componente?
    en: You added the change as it is. What multiplies that component?
  remedy:
    es: >-
      Si $w_1 = 5$ y $x_1$ sube en $2$, su producto sube en $10$, y el total también.
    en: >-
      If $w_1 = 5$ and $x_1$ rises by $2$, their product rises by $10$, and so does the total.

- id: vectors-pairs-crossed
  skill: dot-product
  title: {es: Cruza las parejas, en: Crosses the pairs}
  feedback:
    es: Multiplicaste componentes de posiciones distintas.
    en: You multiplied components from different positions.
  remedy:
    es: >-
      Primera con primera y segunda con segunda: $(1;\ 2) \cdot (3;\ 4)$ es $3 + 8 = 11$.
    en: >-
      First with first and second with second: $(1,\ 2) \cdot (3,\ 4)$ is $3 + 8 = 11$.

- id: vectors-root-dropped
  skill: dot-product
  title:
    es: Omite la raíz de la longitud
    en: Leaves the root out of a length
  feedback:
    es: Esa es la suma de los cuadrados. Falta un paso.
    en: That is the sum of the squares. One step is missing.
  remedy:
    es: Para $(6;\ 8)$, los cuadrados suman $100$, y la longitud es su raíz, $10$.
    en: For $(6,\ 8)$ the squares add up to $100$, and the length is its root, $10$.

- id: vectors-sides-added
  skill: dot-product
  title:
    es: Suma las componentes como longitud
    en: Adds the components for a length
  feedback:
    es: Eso mide el camino por los catetos, y la flecha va en diagonal.
    en: That is the way round two sides, and the arrow takes the diagonal.
  remedy:
    es: 'Usa Pitágoras: $(6;\ 8)$ mide $\sqrt{36 + 64} = 10$, no $14$.'
    en: 'Use Pythagoras: $(6,\ 8)$ has length $\sqrt{36 + 64} = 10$, not $14$.'

- id: vectors-one-length
  skill: dot-product
  title:
    es: Divide entre una sola longitud
    en: Divides by one length only
  feedback:
    es: Tu resultado todavía depende del tamaño de uno de los vectores.
    en: Your result still depends on the size of one of the vectors.
  remedy:
    es: >-
      Divide entre ambas. Con producto $6$ y longitudes $2$ y $5$, el coseno es $6/10$.
    en: >-
      Divide by both. With a product of $6$ and lengths $2$ and $5$, the cosine is $6/10$.
