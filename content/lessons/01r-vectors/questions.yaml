- id: vectors-result
  skills: [dot-product]
  prompt:
    es: ¿Cuánto es $(1;\ 2) \cdot (3;\ 4)$?
    en: What is $(1,\ 2) \cdot (3,\ 4)$?
  options:
    - id: a
      text: {es: $(3;\ 8)$, en: '$(3,\ 8)$'}
      feedback:
        es: 'Falta sumar: el resultado es un número.'
        en: 'You have yet to add: the result is a number.'
    - id: b
      text: {es: $(4;\ 6)$, en: '$(4,\ 6)$'}
      feedback:
        es: Esa es la suma de los vectores.
        en: That is the sum of the vectors.
      misconception: vectors-pairs-added
    - id: c
      text: {es: $11$, en: $11$}
    - id: d
      text: {es: $21$, en: $21$}
      feedback:
        es: Sumaste cada vector antes de multiplicar.
        en: You added up each vector before multiplying.
  answer: c
  hints:
    - {es: Multiplica por parejas., en: Multiply in pairs.}
  solution:
    es: $1 \cdot 3 + 2 \cdot 4 = 11$.
    en: $1 \cdot 3 + 2 \cdot 4 = 11$.

- id: vectors-perpendicular
  skills: [dot-product]
  prompt:
    es: ¿Qué vector es perpendicular a $(2;\ 3)$?
    en: Which vector is perpendicular to $(2,\ 3)$?
  options:
    - id: a
      text: {es: '$(-2;\ {-3})$', en: '$(-2,\ {-3})$'}
      feedback:
        es: 'Ese es el opuesto: el producto da $-13$.'
        en: 'That is its opposite: the product is $-13$.'
    - id: b
      text: {es: '$(3;\ {-2})$', en: '$(3,\ {-2})$'}
    - id: c
      text: {es: $(3;\ 2)$, en: '$(3,\ 2)$'}
      feedback: {es: El producto da $12$., en: The product is $12$.}
    - id: d
      text: {es: '$(2;\ {-3})$', en: '$(2,\ {-3})$'}
      feedback:
        es: El producto da $4 - 9 = -5$.
        en: The product is $4 - 9 = -5$.
      misconception: vectors-pairs-crossed
  answer: b
  hints:
    - {es: Busca un producto nulo., en: Look for a product of zero.}
  solution:
    es: $2 \cdot 3 + 3 \cdot (-2) = 0$.
    en: $2 \cdot 3 + 3 \cdot (-2) = 0$.

- id: vectors-negative
  skills: [dot-product]
  prompt:
    es: Si $a \cdot b = -7$, ¿qué puedes asegurar?
    en: If $a \cdot b = -7$, what can you be sure of?
  options:
    - id: a
      text: {es: Son exactamente opuestos, en: They are exactly opposite}
      feedback: {es: Basta un ángulo obtuso., en: Any obtuse angle is enough.}
    - id: b
      text: {es: Son perpendiculares, en: They are perpendicular}
      feedback: {es: Entonces daría cero., en: That would give zero.}
    - id: c
      text: {es: Su ángulo pasa de 90°, en: Their angle is over 90°}
    - id: d
      text:
        es: Uno tiene longitud negativa
        en: One has a negative length
      feedback: {es: Ninguna longitud es negativa., en: No length is negative.}
  answer: c
  hints:
    - es: ¿Qué factor puede ser negativo?
      en: Which factor can be negative?
  solution:
    es: El signo es el del coseno, que es negativo pasados los 90°.
    en: The sign is the cosine’s, which is negative beyond 90°.

- id: vectors-both-doubled
  skills: [dot-product]
  prompt:
    es: Sabes que $a \cdot b = 3$. Duplicas ambos vectores. ¿Cuánto da ahora?
    en: You know that $a \cdot b = 3$. You double both vectors. What is it now?
  options:
    - id: a
      text: {es: $12$, en: $12$}
    - id: b
      text: {es: $6$, en: $6$}
      feedback:
        es: Eso ocurre al duplicar solo uno.
        en: That comes of doubling only one.
    - id: c
      text: {es: $3$, en: $3$}
      feedback:
        es: El ángulo se conserva, pero las longitudes no.
        en: The angle stays, but the lengths do not.
    - id: d
      text: {es: $9$, en: $9$}
      feedback:
        es: Cada producto se multiplica por un factor fijo; no se eleva al cuadrado.
        en: Each product is scaled by a fixed factor, not squared.
  answer: a
  hints:
    - {es: Mira un solo término., en: Look at a single term.}
  solution:
    es: 'Cada término se duplica dos veces: $4 \cdot 3 = 12$.'
    en: 'Each term doubles twice: $4 \cdot 3 = 12$.'

- id: vectors-length
  skills: [dot-product]
  prompt:
    es: ¿Cuánto mide $(2;\ {-1};\ 2)$?
    en: How long is $(2,\ {-1},\ 2)$?
  options:
    - id: a
      text: {es: $9$, en: $9$}
      feedback: {es: Falta la raíz., en: The root is missing.}
      misconception: vectors-root-dropped
    - id: b
      text: {es: $3$, en: $3$}
    - id: c
      text: {es: $5$, en: $5$}
      feedback:
        es: Sumaste los tamaños de las componentes.
        en: You added the sizes of the components.
      misconception: vectors-sides-added
    - id: d
      text: {es: '$\sqrt{7}$', en: '$\sqrt{7}$'}
      feedback:
        es: El cuadrado de $-1$ es positivo.
        en: The square of $-1$ is positive.
  answer: b
  hints:
    - es: Pitágoras vale en tres dimensiones.
      en: Pythagoras holds in three dimensions.
  solution: {es: '$\sqrt{4 + 1 + 4} = 3$.', en: '$\sqrt{4 + 1 + 4} = 3$.'}

- id: vectors-one-moves
  skills: [dot-product]
  prompt:
    es: >-
      Con $w = (4;\ {-3})$, la componente $x_2$ sube en $2$. ¿Qué le pasa a $w \cdot x$?
    en: >-
      With $w = (4,\ {-3})$, the component $x_2$ rises by $2$. What happens to $w \cdot x$?
  options:
    - id: a
      text: {es: Baja en $6$, en: It falls by $6$}
    - id: b
      text: {es: Sube en $2$, en: It rises by $2$}
      feedback:
        es: El cambio se multiplica por su peso.
        en: The change is multiplied by its weight.
      misconception: vectors-change-unweighted
    - id: c
      text: {es: Sube en $6$, en: It rises by $6$}
      feedback: {es: Ese peso es negativo., en: That weight is negative.}
      misconception: vectors-sign-lost
    - id: d
      text: {es: Depende de $x_1$, en: It depends on $x_1$}
      feedback:
        es: El primer término no cambia.
        en: The first term does not change.
  answer: a
  hints:
    - {es: '¿Qué término cambia?', en: 'Which term changes?'}
  solution:
    es: El cambio es $-3 \cdot 2 = -6$.
    en: The change is $-3 \cdot 2 = -6$.

- id: vectors-best-match
  skills: [dot-product]
  prompt:
    es: Estos vectores miden $5$. ¿Cuál da el mayor producto con $(3;\ {-4})$?
    en: >-
      These vectors all have length $5$. Which has the largest product with $(3,\ {-4})$?
  options:
    - id: a
      text: {es: $(3;\ 4)$, en: '$(3,\ 4)$'}
      feedback: {es: Da $9 - 16 = -7$., en: It gives $9 - 16 = -7$.}
      misconception: vectors-sign-lost
    - id: b
      text: {es: $(5;\ 0)$, en: '$(5,\ 0)$'}
      feedback:
        es: Da $15$, y se puede superar.
        en: It gives $15$, which can be beaten.
    - id: c
      text: {es: $(-3;\ 4)$, en: '$(-3,\ 4)$'}
      feedback:
        es: Es el opuesto, y da el mínimo.
        en: It is the opposite, and gives the least.
    - id: d
      text: {es: '$(3;\ {-4})$', en: '$(3,\ {-4})$'}
  answer: d
  hints:
    - es: ¿Qué ángulo tiene el mayor coseno?
      en: Which angle has the largest cosine?
  solution:
    es: 'El que apunta igual: $9 + 16 = 25$.'
    en: 'The one that points the same way: $9 + 16 = 25$.'

- id: vectors-agreements
  skills: [dot-product]
  prompt:
    es: >-
      Dos vectores tienen $10$ componentes, todas $1$ o $-1$, y coinciden en $7$. ¿Cuál es su
      producto escalar?
    en: >-
      Two vectors have $10$ components, each $1$ or $-1$, and agree in $7$. What is their dot
      product?
  options:
    - id: a
      text: {es: $7$, en: $7$}
      feedback:
        es: Las que no coinciden restan.
        en: Those that disagree subtract.
    - id: b
      text: {es: $10$, en: $10$}
      feedback:
        es: Tres productos son negativos.
        en: Three of the products are negative.
      misconception: vectors-sign-lost
    - id: c
      text: {es: $4$, en: $4$}
    - id: d
      text: {es: $-3$, en: $-3$}
      feedback:
        es: Las que coinciden también cuentan.
        en: Those that agree count too.
  answer: c
  hints:
    - es: ¿Cuánto aporta cada pareja?
      en: What does each pair contribute?
  solution:
    es: 'Cada coincidencia suma $1$ y cada diferencia resta $1$: $7 - 3 = 4$.'
    en: 'Each agreement adds $1$ and each disagreement takes $1$ away: $7 - 3 = 4$.'
